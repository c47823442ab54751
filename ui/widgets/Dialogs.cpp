#include "ui/widgets/Dialogs.h"

#include "records/Log.h"
#include "records/io/Translation.h"
#include "ui/Theme.h"
#include "ui/Workspace.h"
#include "ui/widgets/Saving.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>

namespace shortlister {
namespace {

struct Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)
};

/// Runs the dialog in the remembered folder, and remembers the one that the user ends in.
QStringList chosenPaths(QFileDialog& dialog, const QString& suggestedName = {}) {
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    dialog.setDirectory(QSettings().value("folder", documents).toString());
    dialog.selectFile(suggestedName);
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty()) {
        return {};
    }
    QSettings().setValue("folder", QFileInfo(dialog.selectedFiles().constFirst()).absolutePath());
    return dialog.selectedFiles();
}

void fill(QMessageBox& box, const QString& text, Tone tone) {
    box.setWindowTitle(QCoreApplication::applicationName());
    box.setIconPixmap(symbolOf(tone).pixmap(32));
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
}

/// The button that agrees, beside a Cancel that Enter presses.
QPushButton* ask(QMessageBox& box, const QString& question, const QString& action) {
    fill(box, question, Tone::Caution);
    QPushButton* agree = box.addButton(action, QMessageBox::AcceptRole);
    agree->setObjectName("confirm");
    box.setDefaultButton(box.addButton(QMessageBox::Cancel));
    return agree;
}

} // namespace

QString tableFilesFilter() {
    return Dialogs::tr(
        "Tables (*.xlsx *.xlsm *.xls *.ods *.csv *.tsv *.txt *.arff);;All files (*)");
}

QString askOpenPath(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenPaths(dialog).value(0);
}

QStringList askOpenPaths(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return chosenPaths(dialog);
}

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestedName,
                    const QString& filter) {
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
#ifdef Q_OS_LINUX
    // GTK's dialog looks for an existing file before the extension is added, and so does not ask.
    dialog.setOption(QFileDialog::DontUseNativeDialog);
#endif
    const auto follow = [&dialog](const QString& chosen) {
        dialog.setDefaultSuffix(QRegularExpression(R"(\*\.(\w+))").match(chosen).captured(1));
    };
    follow(filter);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, follow);
    return chosenPaths(dialog, suggestedName).value(0);
}

QSize roomOnScreen(const QWidget& window) {
    constexpr QMargins frame(8, 40, 8, 8); // Its own size is unknown until it is shown.
    return window.screen()->availableSize().shrunkBy(frame);
}

bool confirm(QWidget* parent, const QString& question, const QString& action) {
    QMessageBox box(parent);
    const QPushButton* agree = ask(box, question, action);
    box.exec();
    return box.clickedButton() == agree;
}

bool confirmLosingWork(QWidget* parent, Workspace& workspace) {
    if (!workspace.hasUnsavedWork()) {
        return true;
    }
    QMessageBox box(parent);
    const QPushButton* discard =
        ask(box,
            Dialogs::tr("Your choices in this study have not been saved. You can keep them in "
                        "a small file, called a recipe."),
            Dialogs::tr("Discard my choices"));
    QPushButton* save = box.addButton(Dialogs::tr("Save the recipe…"), QMessageBox::AcceptRole);
    save->setObjectName("saveFirst");
    box.exec();
    return box.clickedButton() == discard ||
           (box.clickedButton() == save && saveRecipe(parent, workspace));
}

void showProblem(QWidget* parent, const Error& error) {
    QMessageBox box(parent);
    fill(box, translated(error.message()), Tone::Problem);
    box.exec();
}

bool reportingErrors(QWidget* parent, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        logProblem(error);
        showProblem(parent, error);
        return false;
    }
}

} // namespace shortlister
