<?xml version="1.0" encoding="UTF-8"?>
<!-- shared-mime-info already knows .p7s and .p7m. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/vnd.age">
    <comment>Encrypted file (age)</comment>
    <comment xml:lang="de">Verschlüsselte Datei (age)</comment>
    <comment xml:lang="es">Archivo cifrado (age)</comment>
    <comment xml:lang="fr">Fichier chiffré (age)</comment>
    <comment xml:lang="zh_CN">加密文件 (age)</comment>
    <icon name="coprime"/>
    <glob pattern="*.age"/>
    <magic priority="60">
      <match type="string" offset="0" value="age-encryption.org/v1"/>
      <match type="string" offset="0" value="-----BEGIN AGE ENCRYPTED FILE-----"/>
    </magic>
  </mime-type>
</mime-info>
