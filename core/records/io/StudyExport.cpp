#include "records/io/StudyExport.h"

#include "engine/base/Vectors.h"
#include "engine/rank/Wording.h"
#include "engine/study/Account.h"
#include "engine/study/Explanation.h"
#include "engine/study/Method.h"
#include "records/io/Figures.h"
#include "records/io/Json.h"
#include "records/io/RecipeFile.h"
#include "records/io/ShortlistTable.h"
#include "records/io/Translation.h"

#include <QElapsedTimer>

#include <memory>

namespace shortlister {
namespace {

void addEntries(MessageTable& table, const std::string& path, const Json& json) {
    if (json.is_structured()) {
        for (const auto& entry : json.items()) {
            addEntries(table, path.empty() ? entry.key() : path + "/" + entry.key(), entry.value());
        }
    } else if (!json.is_null()) {
        table.rows.push_back(
            {Message::verbatim(path),
             Message::verbatim(json.is_string() ? json.get<std::string>() : json.dump())});
    }
}

Table named(Table table, const Message& name) {
    table.source = written(name);
    return table;
}

/// Written out at once, since the sentences of a large pool would fill the memory.
std::vector<Message> reasonCells(const Reasons& reasons, Purpose purpose, Job& job) {
    std::vector<Message> cells(reasons.chances.size());
    job.forBlocks(cells.size(), 256, [&](size_t begin, size_t end) {
        for (size_t row = begin; row < end; ++row) {
            cells[row] = Message::verbatim(written(reasonsSentence(reasons, row, purpose)));
        }
    });
    return cells;
}

auto wantedReasons(const Study& study, Job& job) {
    return study.recipe().audit.reasons ? reasonsOf(study, job) : nullptr;
}

Table listWith(const Reasons* reasons, const Study& study, Job& job) {
    return shortlistTable(study,
                          reasons != nullptr
                              ? reasonCells(*reasons, study.recipe().ranking.purpose, job)
                              : std::vector<Message>(),
                          job);
}

Table reasonsTable(const Study& study, const Reasons& reasons, Job& job) {
    const Purpose purpose = study.recipe().ranking.purpose;
    const size_t predictors = reasons.parts.columns;
    const double scale = purpose == Purpose::AtRisk ? -100 : 100;
    std::vector<Cells> cells(predictors + 3);
    job.forEach(cells.size(), [&](size_t column) {
        for (const size_t row : study.ranking().order) {
            job.poll();
            if (column == 0) {
                cells[column].append(study.data().applicants->ids[row]);
            } else if (column > 2) {
                cells[column].appendNumber(scale * reasons.parts(row, column - 3), 2);
            } else {
                const double chance = column == 1 ? reasons.chances[row] : reasons.average;
                cells[column].appendNumber(100 * soughtChance(chance, purpose), 2);
            }
        }
    });
    const Message inPercent("records", "%1 (%)");
    std::vector<Message> headers{Message::verbatim(study.data().idColumn),
                                 inPercent.arg(chanceName(purpose)),
                                 inPercent.arg(averageName(reasons, purpose))};
    for (const Predictor& predictor : reasons.values) {
        headers.push_back(Message("records", "%1 (points)").arg(predictor.name));
    }
    Table table;
    for (size_t column = 0; column < cells.size(); ++column) {
        table.columns.emplace_back(written(headers[column]), std::move(cells[column]));
    }
    return table;
}

/// A row of a section's table as one sentence.
Message rowSentence(const MessageTable& table, const std::vector<Message>& row) {
    std::vector<Message> cells;
    for (size_t column = 0; column < row.size(); ++column) {
        cells.push_back(Message("records", "%1: %2").arg(table.headers[column]).arg(row[column]));
    }
    return Message::list(std::move(cells), "; ");
}

Table methodSheet(const Study& study, const Fairness& fairness) {
    MessageTable table = methodTable(study);
    table.rows.push_back({Message("records", "Shortlist"), shortlistVerdict(study)});
    for (const AccountSection& section : shortlistAccount(study)) {
        for (const Message& sentence : section.sentences) {
            table.rows.push_back({section.title, sentence});
        }
        // What concerns one person stands in that person's row of the shortlist.
        if (section.id != "overrides" && section.id != "borderline") {
            for (const std::vector<Message>& row : section.table.rows) {
                table.rows.push_back({section.title, rowSentence(section.table, row)});
            }
        }
    }
    for (const std::vector<Message>& sentences :
         {{fairnessVerdict(fairness)}, fairnessWarnings(fairness), fairnessCaveats(fairness)}) {
        for (const Message& sentence : sentences) {
            table.rows.push_back({Message("records", "Fairness"), sentence});
        }
    }
    for (const Message& notice : study.notices()) {
        table.rows.push_back({Message("records", "Note"), notice});
    }
    return written(table);
}

} // namespace

Table settingsTable(const Recipe& recipe) {
    MessageTable table{{Message("records", "Setting"), Message("records", "Value")}};
    addEntries(table, {}, Json::parse(recipeText(recipe)));
    return written(table);
}

StudyResults resultsOf(const Study& study, double seconds, Job& job) {
    QElapsedTimer clock;
    clock.start();
    const Fairness fairness = fairnessOf(study, job);
    const auto reasons = wantedReasons(study, job);
    return {listWith(reasons.get(), study, job),
            named(reasons ? reasonsTable(study, *reasons, job) : Table(),
                  Message("records", "Reasons")),
            named(written(fairnessTable(fairness)), Message("records", "Fairness")),
            named(methodSheet(study, fairness), Message("records", "Method")),
            named(settingsTable(study.recipeInForce()), Message("records", "Settings")),
            summaryJson(study, fairness, seconds + static_cast<double>(clock.elapsed()) / 1000)};
}

void exportShortlist(const QString& path, const StudyResults& results, Job& job, CsvStyle style) {
    std::vector tables{results.shortlist};
    for (const Table& table :
         {results.reasons, results.fairness, results.method, results.settings}) {
        if (table.rowCount() > 0) {
            tables.push_back(table);
        }
    }
    writeTables(path, tables, job, style);
}

Table selectedTable(const Study& study, Job& job) {
    const Awards& awards = study.awards();
    if (awards.selectedCount == 0) {
        throw Error(Message("records", "Nobody is selected. Give a number of places or a budget, "
                                       "or export the whole list."));
    }
    const std::vector<size_t>& order = study.ranking().order;
    const std::vector<size_t> positions = indicesWhere(
        order.size(), [&](size_t position) { return awards.selected[order[position]] != 0; });
    Table list = listWith(wantedReasons(study, job).get(), study, job).withRows(positions);
    const Table whole = list;
    list.columns = {whole.columns[1]};
    std::ranges::copy(fileColumnsOf(whole), std::back_inserter(list.columns));
    const bool atRisk = study.recipe().ranking.purpose == Purpose::AtRisk;
    for (const auto& [name, header] :
         {std::pair("position", Message("records", "Position")),
          std::pair(atRisk ? "risk" : "chance", chanceName(study.recipe().ranking.purpose)),
          std::pair("decided_by", Message("records", "Decided by")),
          std::pair("reasons", Message("records", "Reasons")),
          std::pair("notes", Message("records", "Notes"))}) {
        list.columns.push_back(*whole.find(name));
        list.columns.back().name = written(header);
    }
    return list;
}

} // namespace shortlister
