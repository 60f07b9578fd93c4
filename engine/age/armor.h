#pragma once

#include "io/block_source.h"

#include <QString>

namespace coprime::age {

constexpr std::string_view armorBegin = "-----BEGIN AGE ENCRYPTED FILE-----";
constexpr std::string_view armorEnd = "-----END AGE ENCRYPTED FILE-----";

/// Writes strict PEM (RFC 7468, section 3).
class ArmorWriter : public Sink {
public:
    explicit ArmorWriter(Sink &output);
    void write(ByteView bytes) override;
    void finish();

private:
    void addLine(ByteView bytes);

    Sink &m_output;
    Bytes m_partialLine;
    Bytes m_text;
};

/// Reads strict PEM, with either kind of line end, and with nothing but white space around it.
class ArmorReader : public BlockSource {
public:
    explicit ArmorReader(PeekingSource &input);

private:
    ByteView nextBlock() override;
    std::size_t decodeLine(std::string_view line, MutableBytes output);
    std::string_view nextLine();
    void readEnd(std::string_view line);

    PeekingSource &m_input;
    Bytes m_block;
    bool m_hasEnded = false;
};

/// Whether the text starts as ArmorReader expects.
bool startsWithArmor(std::string_view text);

/// Finds the armor in pasted text, whatever a mail or chat program did to it: quoted, indented, wrapped
/// anew or surrounded by other words. Returns the binary age file that it holds.
Bytes fromPastedArmor(const QString &text);

} // namespace coprime::age
