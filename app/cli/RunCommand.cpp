#include "app/cli/Application.h"
#include "app/cli/HistoryRequest.h"
#include "app/cli/Outputs.h"
#include "app/cli/Terminal.h"
#include "engine/data/Names.h"
#include "engine/pipeline/Verdict.h"
#include "engine/rank/NamedDecisions.h"
#include "engine/study/Account.h"
#include "engine/study/Explanation.h"
#include "engine/study/HoldoutCriteria.h"
#include "engine/study/Notices.h"
#include "records/io/Files.h"
#include "records/io/HeldOutTable.h"
#include "records/io/RecipeFile.h"
#include "records/io/StudyExport.h"
#include "records/io/Translation.h"
#include "report/CommitteePack.h"

#include <QElapsedTimer>

namespace shortlister {
namespace {

/// Where the results go; an empty path asks for nothing.
struct Outputs {
    QString shortlist;
    QString report;
    QString summary;
    QString recipe;
    CsvStyle csvStyle = CsvStyle::DecimalPoint;
    QString heldOut;
    QString selected;
};

/// The figures of the columns that were asked for.
void tellFairness(const Fairness& fairness, const AuditOptions& options) {
    if (options.groups.empty()) {
        return;
    }
    for (const ColumnAudit& audit : fairness.columns) {
        if (holdsHeader(options.groups, audit.column)) {
            for (const AuditedGroup& group : audit.groups) {
                tell(written(groupLine(audit, group, fairness.purpose)));
            }
        }
    }
    for (const Message& caveat : fairnessCaveats(fairness)) {
        tell(written(caveat));
    }
}

void tellFindings(const Study& study, const Fairness& fairness) {
    const SortedNotices notices = sortedNotices(study);
    for (const Message& note : notices.notes) {
        tell(written(Message("cli", "Note: %1").arg(note)));
    }
    warn(fairnessWarnings(fairness));
    warn(notices.warnings);
    tell(written(
        validationVerdict(study.validation(), study.recipe().ranking.purpose == Purpose::AtRisk)));
    if (study.criteria() != nullptr) {
        tell(written(Message::list(criteriaSentences(*study.criteria()), "\n")));
    }
    if (!study.awards().selected.empty()) {
        tell(written(shortlistVerdict(study)));
    }
    tellFairness(fairness, study.recipe().audit);
}

void run(const StudyRequest& request, const Outputs& outputs, const Succession& succession,
         Acceptance& acceptance) {
    const QStringList paths{outputs.shortlist, outputs.report,  outputs.summary,
                            outputs.recipe,    outputs.heldOut, outputs.selected};
    checkOutputs(paths, request);
    if (!outputs.summary.isEmpty() && !request.recipeFile.isEmpty()) {
        requireWritable(outputs.summary, {request.recipeFile}); // Both are JSON.
    }
    requireTableName(outputs.shortlist, "--out");
    requireTableName(outputs.heldOut, "--held-out");
    requireTableName(outputs.selected, "--selected");
    if (!outputs.report.isEmpty()) {
        requirePdf(outputs.report, "--report");
        Application::enableDrawing();
    }
    acceptance.prepare(paths);
    QElapsedTimer clock;
    clock.start();
    Job job(request.threads);
    Study study;
    Fairness fairness;
    StudyResults results;
    std::string pack;
    Table heldOut;
    Table selected;
    {
        const ProgressBar bar(job);
        study = succession.open(request, job).upTo(Stage::Data, job);
        checkAuditColumns(study.data(), study.recipe().audit);
        Recipe recipe = study.recipe();
        tieDecisions(recipe.awards, study.data());
        study = study.with(std::move(recipe)).upTo(Stage::Checks, job).upTo(Stage::Shortlist, job);
        fairness = fairnessOf(study, job);
        results = resultsOf(study, static_cast<double>(clock.elapsed()) / 1000, job);
        if (!outputs.report.isEmpty()) {
            pack = committeePack(study, job);
        }
        if (!outputs.selected.isEmpty()) {
            selected = selectedTable(study, job);
        }
        if (!outputs.heldOut.isEmpty()) {
            heldOut = heldOutTable(study, Readers::Scripts, job);
        }
    }
    tellFindings(study, fairness);
    acceptance.store(study, results, job);
    if (outputs.shortlist.isEmpty()) {
        print(csvText(results.shortlist, outputs.csvStyle));
    } else {
        exportShortlist(outputs.shortlist, results, job, outputs.csvStyle);
    }
    if (!outputs.report.isEmpty()) {
        writeFile(outputs.report, pack);
    }
    if (!outputs.summary.isEmpty()) {
        writeFile(outputs.summary, results.summary);
    }
    if (!outputs.recipe.isEmpty()) {
        writeRecipe(outputs.recipe, study.recipe());
    }
    if (!outputs.selected.isEmpty()) {
        writeTables(outputs.selected, {&selected, 1}, job, outputs.csvStyle);
    }
    if (!outputs.heldOut.isEmpty()) {
        writeTables(outputs.heldOut, {&heldOut, 1}, job, outputs.csvStyle);
    }
    for (const QString& path : paths) {
        if (!path.isEmpty()) {
            acceptance.logExport(path);
        }
    }
}

} // namespace

void addRunCommand(Command& program) {
    Command command = program.subcommand("run", "Rank the applicants");
    const std::shared_ptr<HistoryRequest> history = addHistoryOptions(command);
    const auto acceptance = std::make_shared<Acceptance>(command, history);
    const auto succession = std::make_shared<Succession>(command, history);
    const std::shared_ptr<StudyRequest> request = addStudyOptions(command, true);
    succession->giveDefaultsTo(request->recipe);
    const auto outputs = std::make_shared<Outputs>();
    const auto addPath = [&](const OptionSpec& spec, QString& path) {
        command.text(spec,
                     [&path](const std::string& given) { path = QString::fromStdString(given); });
    };
    command.heading("Results");
    addPath({"--out", "FILE", "The shortlist as .csv or .xlsx; default: standard output"},
            outputs->shortlist);
    addPath({"--selected", "FILE", "Only those who are selected or flagged, as .csv or .xlsx"},
            outputs->selected);
    addCsvStyleOption(command, outputs->csvStyle);
    addPath({"--report", "FILE", "The committee pack as .pdf"}, outputs->report);
    addPath({"--summary", "FILE", "The figures as JSON"}, outputs->summary);
    addPath({"--save-recipe", "FILE", "Every choice as JSON"}, outputs->recipe);
    addPath({"--held-out", "FILE", "The past students' predictions and outcomes as .csv or .xlsx"},
            outputs->heldOut);
    command.toggle("--no-reasons", "Leave the column of reasons empty",
                   [request] { request->recipe.audit.reasons = false; });
    command.texts({"--audit", "COLUMN", "Compare these groups too, beside sensitive ones and ages"},
                  [request](const std::vector<std::string>& columns) {
                      request->recipe.audit.groups = columns;
                  });
    command.action([=] { run(*request, *outputs, *succession, *acceptance); });
}

} // namespace shortlister
