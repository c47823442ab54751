#include "records/io/ShortlistTable.h"

#include "engine/data/Names.h"
#include "engine/rank/Wording.h"
#include "engine/study/Account.h"
#include "engine/study/Explanation.h"
#include "records/io/FileNumbers.h"
#include "records/io/Translation.h"

#include <algorithm>
#include <set>

namespace shortlister {
namespace {

/// A column's header, and how it appends the cell of the applicant in a given row.
struct Field {
    std::string header;
    std::function<void(Cells&, size_t)> append;
    bool isUsers = false; ///< The header comes from the user's file, and gives way in a clash.
};

Field numbers(std::string header, int decimals, std::function<double(size_t)> value) {
    return {std::move(header), [decimals, value = std::move(value)](Cells& cells, size_t row) {
                cells.appendNumber(value(row), decimals);
            }};
}

Field sentences(std::string header, std::function<Message(size_t)> sentence) {
    return {std::move(header), [sentence = std::move(sentence)](Cells& cells, size_t row) {
                const Message message = sentence(row);
                cells.append(message.empty() ? std::string() : written(message));
            }};
}

std::vector<Field> rankFields(const Study& study) {
    const Ranking& ranking = study.ranking();
    const Predictions& predictions = study.predictions();
    const std::vector<std::string>& ids = study.data().applicants->ids;
    std::vector<Field> fields{
        {"position", [](Cells& cells,
                        size_t) { cells.appendNumber(static_cast<double>(cells.size() + 1), 0); }},
        {study.data().idColumn, [&](Cells& cells, size_t row) { cells.append(ids[row]); }, true},
        numbers("level", 0, [&](size_t row) { return ranking.levels[row]; }),
        numbers("electre_level", 0, [&](size_t row) { return ranking.electreLevels[row]; })};
    const auto chance = [&](size_t row) { return shownChance(predictions.chances[row]); };
    fields.push_back(numbers("chance", 4, chance));
    fields.push_back(numbers("prediction", 0, [&](size_t row) {
        return predictions.chances[row] >= predictionThreshold ? 1 : 0;
    }));
    if (study.recipe().ranking.purpose == Purpose::AtRisk) {
        fields.push_back(numbers("risk", 4, [chance](size_t row) { return 1 - chance(row); }));
    }
    for (size_t model = 0; model < predictions.byModel.size(); ++model) {
        fields.push_back(
            numbers("chance_" + study.validation().models[model].id, 4,
                    [&, model](size_t row) { return predictions.byModel[model][row]; }));
    }
    return fields;
}

void addDecisionFields(std::vector<Field>& fields, const Study& study) {
    const Awards& awards = study.awards();
    const bool allocated = !awards.selected.empty();
    if (allocated) {
        fields.push_back(numbers("selected", 0, [&](size_t row) { return awards.selected[row]; }));
    }
    if (allocated || !study.recipe().awards.rules.empty()) {
        fields.push_back(sentences("decision", [&](size_t row) {
            return statusName(awards.decisions[row].status, study.recipe().ranking.purpose);
        }));
        fields.push_back(
            sentences("decided_by", [&](size_t row) { return decidedBy(study, row); }));
    }
    if (allocated) {
        fields.push_back(sentences(
            "certainty", [&](size_t row) { return certaintyName(awards.decisions[row]); }));
        fields.push_back(
            numbers("from_cut", 0, [&](size_t row) { return awards.decisions[row].fromCut; }));
    }
}

void addFileFields(std::vector<Field>& fields, const Study& study, Job& job) {
    const StudyData& data = study.data();
    std::vector<Column> columns = data.applicants->table.columns;
    job.forEach(columns.size(),
                [&](size_t index) { columns[index] = withNumbersMarked(data, index); });
    for (const Column& column : columns) {
        const bool hidden =
            study.recipe().awards.hideNames && holdsHeader(data.nameColumns, column.name);
        if (!hidden && (data.idsAreRowNumbers || !sameHeader(column.name, data.idColumn))) {
            const auto append = [column](Cells& cells, size_t row) {
                cells.append(column[row], column.cells->isNumber(row));
            };
            fields.push_back({column.name, append, true});
        }
    }
}

/// A header of the user's that is also one of ours gets "_input" after it.
void renameClashes(std::vector<Field>& fields) {
    std::multiset<std::string> headers;
    for (const Field& field : fields) {
        headers.insert(field.header);
    }
    for (Field& field : fields) {
        if (field.isUsers && headers.count(field.header) > 1) {
            while (headers.contains(field.header)) {
                field.header += "_input";
            }
            headers.insert(field.header);
        }
    }
}

} // namespace

double shownChance(double chance) {
    return chance < predictionThreshold ? std::min(chance, predictionThreshold - 1e-4) : chance;
}

Table shortlistTable(const Study& study, const std::vector<Message>& reasons, Job& job) {
    std::vector<Field> fields = rankFields(study);
    addDecisionFields(fields, study);
    fields.push_back(sentences(
        "reasons", [&](size_t row) { return reasons.empty() ? Message() : reasons[row]; }));
    fields.push_back(
        sentences("notes", [&](size_t row) { return Message::list(notesOn(study, row), " "); }));
    addFileFields(fields, study, job);
    renameClashes(fields);

    std::vector<Cells> cells(fields.size());
    job.forEach(fields.size(), [&](size_t field) {
        for (const size_t row : study.ranking().order) {
            job.poll();
            fields[field].append(cells[field], row);
        }
    });
    Table table{.source = written(Message("records", "Shortlist"))};
    for (size_t field = 0; field < fields.size(); ++field) {
        table.columns.emplace_back(fields[field].header, std::move(cells[field]));
    }
    return table;
}

std::span<const Column> fileColumnsOf(const Table& shortlist) {
    return {shortlist.find("notes") + 1, std::to_address(shortlist.columns.end())};
}

} // namespace shortlister
