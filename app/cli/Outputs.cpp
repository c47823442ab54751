#include "app/cli/Outputs.h"

#include "records/io/Files.h"

namespace shortlister {

void checkOutputs(const QStringList& paths, const StudyRequest& request) {
    QStringList taken{request.criteriaFile, request.applicants.value_or(InputFile()).path};
    for (const InputFile& file : request.past) {
        taken << file.path;
    }
    taken.removeAll(QString());
    for (const QString& path : paths) {
        if (!path.isEmpty()) {
            requireWritable(path, taken);
            taken << path;
        }
    }
}

void requireTableName(const QString& path, const std::string& option) {
    if (!path.isEmpty() && !path.endsWith(".csv", Qt::CaseInsensitive) &&
        !path.endsWith(".xlsx", Qt::CaseInsensitive)) {
        throw UsageError(option + " writes a table, so the file's name must end in .csv or .xlsx.");
    }
}

void addCsvStyleOption(Command& command, CsvStyle& style) {
    command.toggle("--csv-decimal-comma", "Write the CSV with decimal commas and semicolons",
                   [&style] { style = CsvStyle::DecimalComma; });
}

void requirePdf(const QString& path, const std::string& option) {
    if (!path.endsWith(".pdf", Qt::CaseInsensitive)) {
        throw UsageError(option + " writes a PDF, so the file's name must end in .pdf.");
    }
}

} // namespace shortlister
