#pragma once

#include "engine/base/Error.h"

#include <QSize>
#include <QStringList>

#include <functional>

class QWidget;

namespace shortlister {

class Workspace;

/// For every kind of file that holds a table.
[[nodiscard]] QString tableFilesFilter();

/// These open in the folder that was last used, and give nothing if the user cancels. `filter` is
/// as for `QFileDialog`.
[[nodiscard]] QString askOpenPath(QWidget* parent, const QString& title, const QString& filter);
[[nodiscard]] QStringList askOpenPaths(QWidget* parent, const QString& title,
                                       const QString& filter);
/// A name that is typed without an extension gets that of the chosen filter.
[[nodiscard]] QString askSavePath(QWidget* parent, const QString& title,
                                  const QString& suggestedName, const QString& filter);

/// The most that a window may measure within its frame, on the screen that it will appear on.
[[nodiscard]] QSize roomOnScreen(const QWidget& window);

/// Asks before a step that cannot be undone. The button labelled `action` is named "confirm".
[[nodiscard]] bool confirm(QWidget* parent, const QString& question, const QString& action);
/// True at once if there is no unsaved work, and otherwise if the user saves it as a recipe, with
/// the button "saveFirst", or agrees to lose it.
[[nodiscard]] bool confirmLosingWork(QWidget* parent, Workspace& workspace);

/// In a box: for where no page can show it.
void showProblem(QWidget* parent, const Error& error);
/// Runs something quick, and shows its `Error` so. True if it worked.
bool reportingErrors(QWidget* parent, const std::function<void()>& action);

} // namespace shortlister
