<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.coprime.coprime</id>
  <name>Coprime</name>
  <summary>Encrypt, sign and mail files</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Coprime authors</developer_name>
  <description>
    <p>
      Coprime makes your key, encrypts files and folders for the people that you pick, signs them, and mails
      them. What it writes also opens with age, OpenSSL, GnuPG or a mail program, so the other side does not
      need it.
    </p>
  </description>
  <launchable type="desktop-id">coprime.desktop</launchable>
  <provides>
    <binary>coprime</binary>
    <binary>coprime-cli</binary>
  </provides>
@screenshots@  <content_rating type="oars-1.1"/>
</component>
