#include "engine/base/Text.h"
#include "engine/table/CellLooks.h"
#include "records/io/formats/Formats.h"
#include "records/io/formats/NumberFormat.h"
#include "records/io/formats/TextLines.h"

#include <algorithm>
#include <array>

// Weka's format: https://waikato.github.io/weka-wiki/formats_and_processing/arff_stable/

namespace shortlister {
namespace {

struct Attribute {
    std::string name;
    bool isNumeric = false;
    bool isFreeText = false; ///< An unquoted % or { may be part of a value.
    std::string omitted;     ///< The value that a sparse row leaves out.
    std::string datePattern;
};

/// A date as YYYY-MM-DD and its time, if the pattern has the parts in other, fixed places.
std::string isoDate(const std::string& text, const std::string& pattern) {
    const std::array places{pattern.find("yyyy"), pattern.find("MM"), pattern.find("dd")};
    if (text.size() != pattern.size() || std::ranges::max(places) == std::string::npos ||
        pattern.starts_with("yyyy-MM-dd") || pattern.find("MMM") != std::string::npos) {
        return text;
    }
    const std::string date = text.substr(places[0], 4) + "-" + text.substr(places[1], 2) + "-" +
                             text.substr(places[2], 2);
    if (date.find_first_not_of("0123456789-") != std::string::npos) {
        return text;
    }
    for (const std::string_view time : {"HH:mm:ss", "HH:mm"}) {
        if (const size_t place = pattern.find(time); place != std::string::npos) {
            return date + " " + text.substr(place, time.size());
        }
    }
    return date;
}

class ArffReader {
public:
    explicit ArffReader(Reading& reading)
        : m_reading(reading), m_grid(reading.beginText()), m_lines(reading) {}

    void read() {
        m_grid.isBareTable = true;
        while (!m_lines.text().empty() || m_lines.extend()) {
            const size_t length = m_lines.text().find('\n');
            m_rest = trimmed(m_lines.text().substr(0, length));
            if (!atEnd()) {
                m_isInData ? readRecord() : readDeclaration();
            }
            m_lines.consume(length + 1, 1);
        }
        if (!m_isInData) {
            throw Error(Message("records", "%1 has no @data line, so it is cut off or is not an "
                                           "ARFF file. Check that it is the right file.")
                            .arg(m_reading.source()));
        }
        if (m_hasWeights) {
            m_reading.notice(Message("records", "In %1, the weights of rows are left out.")
                                 .arg(m_reading.source()));
        }
    }

private:
    [[noreturn]] void refuse(const Message& sentence) const {
        throw Error(sentence.arg(m_reading.source()).arg(m_lines.lineNumber()));
    }

    [[noreturn]] void refuseLine() const {
        refuse(Message("records", "Line %2 of %1 cannot be read as ARFF. Mend it there."));
    }

    bool atEnd() {
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of(" \t"), m_rest.size()));
        return m_rest.empty() || m_rest.front() == '%';
    }

    bool take(char mark) {
        const bool found = !atEnd() && m_rest.front() == mark;
        m_rest.remove_prefix(found ? 1 : 0);
        return found;
    }

    /// The next value: quoted, or up to one of `ends`. Empty for the question mark of a gap.
    std::string takeValue(std::string_view ends) {
        if (atEnd()) {
            return {};
        }
        if (m_rest.front() == '\'' || m_rest.front() == '"') {
            return takeQuoted();
        }
        std::string_view text = m_rest.substr(0, m_rest.find_first_of(ends));
        text = text.substr(0, text.find(" %"));
        m_rest.remove_prefix(text.size());
        text = trimmed(text);
        return std::string(text == "?" ? "" : text);
    }

    std::string takeQuoted() {
        std::string text;
        for (size_t at = 1; at < m_rest.size(); ++at) {
            if (m_rest[at] == m_rest.front()) {
                m_rest.remove_prefix(at + 1);
                return text;
            }
            if (m_rest[at] == '\\' && at + 1 < m_rest.size()) {
                const size_t control = std::string_view("nrt").find(m_rest[++at]);
                text += control == std::string_view::npos ? m_rest[at] : "\n\r\t"[control];
            } else {
                text += m_rest[at];
            }
        }
        refuse(Message("records", "A quote opens in line %2 of %1 and is not closed. Close it or "
                                  "take it out."));
    }

    void readDeclaration() {
        const std::string keyword = asciiLower(takeValue(" \t"));
        if (keyword == "@attribute") {
            readAttribute();
        } else if (keyword == "@data" && !m_attributes.empty()) {
            m_isInData = true;
            m_grid.endRow(m_lines.lineNumber());
        } else if (keyword != "@relation") {
            refuseLine();
        }
    }

    void readAttribute() {
        Attribute attribute{.name = takeValue(" \t{")};
        if (take('{')) {
            attribute.isFreeText = m_rest.find_first_of("%{") < m_rest.find('}');
            attribute.omitted = takeValue(",}");
        } else if (const std::string type = asciiLower(takeValue(" \t[")); type == "date") {
            attribute.datePattern = takeValue("\n");
        } else if (type == "numeric" || type == "real" || type == "integer") {
            attribute.isNumeric = true;
            attribute.omitted = "0";
        } else if (type == "string") {
            attribute.isFreeText = true;
        } else {
            refuse(Message("records", "The attribute in line %2 of %1 is not numeric, nominal, a "
                                      "string or a date. Take it out, or change its type."));
        }
        if (trimmed(attribute.name).empty()) {
            refuseLine();
        }
        m_grid.set(m_attributes.size(), attribute.name);
        m_attributes.push_back(std::move(attribute));
    }

    void setCell(size_t column, const std::string& text) {
        const Attribute& attribute = m_attributes[column];
        const std::optional<std::string> number =
            attribute.isNumeric ? decimalText(text) : std::nullopt;
        if (number || attribute.datePattern.empty()) {
            m_grid.set(column, number ? *number : text, number.has_value());
        } else {
            m_grid.set(column, isoDate(text, attribute.datePattern));
        }
    }

    void readRecord() {
        m_reading.poll();
        take('{') ? readSparseValues() : readDenseValues();
        take(',');
        if (take('{')) {
            m_hasWeights = true;
        } else if (!atEnd()) {
            refuse(Message("records", "Line %2 of %1 has more values than there are attributes. "
                                      "Put quotes around any value that holds a comma."));
        }
        m_grid.endRow(m_lines.lineNumber());
    }

    void readDenseValues() {
        const bool isSpaced = m_attributes.size() > 1 && m_rest.find_first_of(",\t") == m_rest.npos;
        for (size_t column = 0; column < m_attributes.size(); ++column) {
            if (column > 0 && !take(',') && atEnd()) {
                refuse(Message("records", "Line %2 of %1 has fewer values than there are "
                                          "attributes. Complete it, with ? for a gap, or get a "
                                          "whole copy of the file."));
            }
            std::string ends = isSpaced ? " " : ",\t";
            if (column + 1 == m_attributes.size() && !m_attributes[column].isFreeText) {
                ends += "%{"; // A comment or the row's weight.
            }
            setCell(column, takeValue(ends));
        }
    }

    void readSparseValues() {
        size_t column = 0;
        const auto omitUpTo = [&](size_t end) {
            for (; column < end; ++column) {
                m_grid.set(column, m_attributes[column].omitted, m_attributes[column].isNumeric);
            }
        };
        while (!take('}')) {
            const std::optional<size_t> index = wholeNumber(takeValue(" \t"));
            if (!index || *index < column || *index >= m_attributes.size()) {
                refuseLine();
            }
            omitUpTo(*index);
            setCell(column++, takeValue(",}"));
            take(',');
        }
        omitUpTo(m_attributes.size());
    }

    Reading& m_reading;
    Grid& m_grid;
    TextLines m_lines;
    std::string_view m_rest; ///< Of the current line.
    std::vector<Attribute> m_attributes;
    bool m_isInData = false;
    bool m_hasWeights = false;
};

bool recognises(std::string_view bytes, std::string_view extension) {
    return extension == "arff" || asciiLower(bytes.substr(0, 10)) == "@relation ";
}

} // namespace

Format arffFormat() {
    return {.recognises = recognises, .read = [](Reading& reading) { ArffReader(reading).read(); }};
}

} // namespace shortlister
