#include "app/cli/HistoryCommands.h"

#include "app/cli/Application.h"
#include "app/cli/Outputs.h"
#include "app/cli/Terminal.h"
#include "engine/base/Vectors.h"
#include "engine/data/Names.h"
#include "records/io/Files.h"
#include "records/io/Translation.h"
#include "records/store/Facts.h"
#include "records/store/Overview.h"
#include "records/store/Person.h"
#include "report/StoredExport.h"

namespace shortlister {
namespace {

enum class ResultPart { Shortlist, Reasons, Fairness, Method, Settings };
BOOST_DESCRIBE_ENUM(ResultPart, Shortlist, Reasons, Fairness, Method, Settings)

void addList(Command& parent) {
    HistoryCommand list(parent, "list", "List the stored studies");
    const auto search =
        list.text({"--search", "TEXT", "Only those whose name or officer holds this"});
    const auto person = list.text({"--person", "ID", "Only those that hold this person"});
    list.command.action([=, request = list.request] {
        const History history = request->open();
        std::vector<Heading> headings = history.list();
        Job job;
        const PersonFile file =
            person->empty() ? PersonFile() : personFile(history, {*person}, job);
        std::erase_if(headings, [&](const Heading& heading) {
            return valueKey(heading.name + "\t" + heading.acceptedBy).find(valueKey(*search)) ==
                       std::string::npos ||
                   (!person->empty() && !contains(file.studies, heading.name));
        });
        if (headings.empty()) {
            tell(written(Message("cli", "No stored study was found.")));
        } else {
            printAligned(written(studiesTable(headings, history.retentionYears())));
        }
    });
}

/// The shortlist without the columns that are too wide for a terminal.
Table briefly(const Table& shortlist) {
    Table brief{.columns = {shortlist.columns.front(), idsOf(shortlist)}};
    for (const char* header : {"level", "chance", "prediction", "selected"}) {
        if (const Column* column = resultColumn(shortlist, header)) {
            brief.columns.push_back(*column);
        }
    }
    return brief;
}

void show(const StoredStudy& study, std::optional<ResultPart> part) {
    const StudyResults& results = study.results;
    if (part) {
        const std::array tables{&results.shortlist, &results.reasons, &results.fairness,
                                &results.method, &results.settings};
        print(csvText(*tables.at(static_cast<size_t>(*part))));
        return;
    }
    printAligned(written(recordTable(study)));
    for (const Table& table : {results.method, briefly(results.shortlist)}) {
        print("\n");
        printAligned(table);
    }
}

void addShow(Command& parent) {
    HistoryCommand command(parent, "show", "Print a stored study, without fitting anything");
    const auto name = command.study();
    const auto part = std::make_shared<std::optional<ResultPart>>();
    command.command.choice<ResultPart>("--part", "Print just this table, whole, as CSV",
                                       [part](ResultPart chosen) { *part = chosen; });
    command.command.action(
        [=, request = command.request] { show(request->open().open(*name), *part); });
}

void addExport(Command& parent) {
    HistoryCommand command(parent, "export", "Write a stored study as it was on the day");
    const auto name = command.study();
    std::map<StoredFile, std::shared_ptr<const std::string>> paths{
        {StoredFile::Shortlist, command.text({"--out", "FILE", "The shortlist as .csv or .xlsx"})},
        {StoredFile::Pack, command.text({"--report", "FILE", "The committee pack as .pdf"})},
        {StoredFile::Summary, command.text({"--summary", "FILE", "The figures as JSON"})},
        {StoredFile::Recipe, command.text({"--save-recipe", "FILE", "Every choice as JSON"})}};
    const auto style = command.csvStyle();
    command.command.action([=, request = command.request] {
        std::map<StoredFile, QString> files;
        QStringList taken = request->files();
        for (const auto& [kind, path] : paths) {
            if (!path->empty()) {
                files[kind] = QString::fromStdString(*path);
                requireWritable(files[kind], taken);
                taken << files[kind];
            }
        }
        if (files.empty()) {
            throw UsageError("Give --out FILE, or another file to write.");
        }
        requireTableName(QString::fromStdString(*paths.at(StoredFile::Shortlist)), "--out");
        if (files.contains(StoredFile::Pack)) {
            requirePdf(files[StoredFile::Pack], "--report");
            Application::enableDrawing();
        }
        const History history = request->open();
        const StoredStudy study = history.open(*name);
        Job job;
        for (const auto& [kind, path] : files) {
            exportStored(study, kind, path, job, *style);
            noteExport(history, study.heading, path);
        }
    });
}

void addLog(Command& parent) {
    HistoryCommand log(parent, "log",
                       "Print who accepted, overrode, exported and erased, and when");
    log.command.action(
        [request = log.request] { printAligned(written(logTable(request->open().log()))); });
}

} // namespace

HistoryCommand::HistoryCommand(Command& parent, const std::string& name, const std::string& help)
    : command(parent.subcommand(name, help)), request(addHistoryOptions(command)) {
    command.heading("Options");
}

std::shared_ptr<const std::string> HistoryCommand::text(const OptionSpec& spec) {
    auto value = std::make_shared<std::string>();
    command.text(spec, [value, name = spec.name](const std::string& given) {
        if (given.empty()) {
            throw UsageError(name + " cannot be empty.");
        }
        *value = given;
    });
    return value;
}

std::shared_ptr<const std::string> HistoryCommand::study() {
    return text({"name", "NAME", "The stored study", true});
}

std::shared_ptr<const CsvStyle> HistoryCommand::csvStyle() {
    auto style = std::make_shared<CsvStyle>(CsvStyle::DecimalPoint);
    addCsvStyleOption(command, *style);
    return style;
}

void printSection(const MessageTable& table) {
    if (!table.rows.empty()) {
        print("\n");
        printAligned(written(table));
    }
}

void printLine(const Message& sentence) {
    print(written(sentence) + "\n");
}

void noteExport(const History& history, const Heading& study, const QString& file,
                const std::string& person) {
    if (const std::optional<Message> warning = history.logExport(study, file, person)) {
        warn({*warning});
    }
}

void addHistoryCommand(Command& program) {
    Command history =
        program.subcommand("history", "Read, check and look after the accepted studies");
    for (const auto add :
         {addList, addShow, addExport, addReviewCommands, addLog, addCareCommands}) {
        add(history);
    }
}

} // namespace shortlister
