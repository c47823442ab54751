#pragma once

#include "app/cli/StudyRequest.h"

#include <QStringList>

namespace shortlister {

/// Refuses, before any work is done, outputs that would fail or destroy a file of this run. An
/// empty path asks for nothing. The recipe is not guarded, since it may be saved over itself.
void checkOutputs(const QStringList& paths, const StudyRequest& request);

/// Adds `--csv-decimal-comma`, which sets `style`. The command's action must keep that alive.
void addCsvStyleOption(Command& command, CsvStyle& style);

/// Throws `UsageError`, naming `option`, unless the path ends in ".pdf".
void requirePdf(const QString& path, const std::string& option);
/// The same for a table, unless the path is empty.
void requireTableName(const QString& path, const std::string& option);

} // namespace shortlister
