#include "records/io/FileNumbers.h"

#include "engine/data/Numbers.h"
#include "engine/data/SurveyResult.h"

namespace shortlister {
namespace {

bool isDigits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool isPlain(std::string_view text, char decimalMark) {
    constexpr size_t mostDigits = 15; // All that a spreadsheet keeps.
    text.remove_prefix(text.starts_with('-') ? 1 : 0);
    text.remove_suffix(text.ends_with('%') ? 1 : 0);
    const std::string_view whole = text.substr(0, text.find(decimalMark));
    return isDigits(whole) && whole.size() <= mostDigits &&
           (whole.size() == 1 || whole[0] != '0') &&
           (whole.size() == text.size() || isDigits(text.substr(whole.size() + 1)));
}

} // namespace

Column withNumbersMarked(const StudyData& data, size_t index) {
    const Column& column = data.applicants->table.columns[index];
    const Variable* variable = data.survey->find(data.survey->records.applicants.names[index]);
    if (variable == nullptr || variable->content != Content::Numbers || variable->identifies ||
        variable->values.applicants.doubt) {
        return column;
    }
    const char decimalMark = variable->values.applicants.decimalCommas ? ',' : '.';
    Cells cells;
    for (size_t row = 0; row < column.cells->size(); ++row) {
        const std::string_view text = column[row];
        const bool isNumber = column.cells->isNumber(row) || isPlain(text, decimalMark);
        if (!isNumber && !text.empty() && readNumber(text).isNumber()) {
            return column;
        }
        cells.append(text, isNumber);
    }
    return {column.name, std::move(cells)};
}

} // namespace shortlister
