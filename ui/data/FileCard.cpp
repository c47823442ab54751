#include "ui/data/FileCard.h"

#include "records/io/Translation.h"
#include "ui/widgets/Dialogs.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Notices.h"
#include "ui/widgets/TableView.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QSpinBox>

#include <algorithm>

namespace shortlister {
namespace {

QStringList localPaths(const QMimeData& dropped) {
    QStringList paths;
    for (const QUrl& url : dropped.urls()) {
        if (url.isLocalFile()) {
            paths += url.toLocalFile();
        }
    }
    return paths;
}

bool sharesCells(const Table& first, const Table& second) {
    return std::ranges::equal(first.columns, second.columns, {}, &Column::cells, &Column::cells);
}

} // namespace

FileCard::FileCard(Workspace& workspace, Side side)
    : m_workspace(workspace), m_side(side), m_file(choiceBox(named("file"), tr("File"))),
      m_sheet(choiceBox(named("sheet"), tr("Sheet"))), m_headerRow(new QSpinBox),
      m_trouble(new NoticeView),
      m_preview(new TableView(named("preview"), tr("The file as it was read"))),
      m_invitation(invitation()), m_fileView(fileView()),
      m_replace(pushButton(tr("Replace…"), named("choose"), "open")) {
    setObjectName(named("card"));
    setAcceptDrops(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    addToTitle(m_replace);
    body()->addWidget(m_invitation, 1);
    body()->addWidget(m_fileView, 1);
    connect(m_replace, &QPushButton::clicked, this, [this] { browse(false); });
}

QString FileCard::named(const char* stem) const {
    return stem + QString(m_side == Side::Past ? "Past" : "Applicants");
}

QWidget* FileCard::invitation() {
    const bool past = m_side == Side::Past;
    QLabel* what = plainLabel(past ? tr("One row for each former student, with a column that says "
                                        "what became of them. You may give a file for each year.")
                                   : tr("One row for each person to rank, with the same columns as "
                                        "the past students but no outcome."));
    QLabel* how =
        plainLabel(tr("or drop it here: Excel, OpenDocument, CSV or ARFF"), TextRole::Quiet);
    QPushButton* choose = primaryButton(tr("Choose a file…"), named("choose"));
    connect(choose, &QPushButton::clicked, this, [this] { browse(false); });
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(pageMargin, 0, pageMargin, 0);
    column->setSpacing(blockSpacing);
    column->addStretch();
    column->addWidget(what);
    column->addWidget(choose, 0, Qt::AlignHCenter);
    column->addWidget(how);
    column->addStretch();
    what->setAlignment(Qt::AlignCenter);
    how->setAlignment(Qt::AlignCenter);
    return panel;
}

QWidget* FileCard::fileView() {
    constexpr int lastHeaderRow = 1000;
    m_headerRow->setObjectName(named("headerRow"));
    m_headerRow->setAccessibleName(tr("The row that holds the column names"));
    m_headerRow->setToolTip(plainToolTip(m_headerRow->accessibleName()));
    m_headerRow->setRange(0, lastHeaderRow);
    m_headerRow->setPrefix(tr("Header: row "));
    m_headerRow->setSpecialValueText(tr("Header: found"));
    m_headerRow->setKeyboardTracking(false);
    m_preview->addTool(m_headerRow);
    m_preview->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored); // Messages come first.
    m_preview->setMinimumHeight(170);
    m_sheet->setPlaceholderText(tr("Choose a sheet"));
    m_sheet->setToolTip(plainToolTip(tr("The sheet that is read")));

    QAbstractButton* add = iconButton(tr("Add the file of another year"), named("add"), "add");
    QAbstractButton* remove =
        iconButton(tr("Remove this file from the study"), named("remove"), "remove");

    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->addWidget(sideBySide({m_file, m_sheet, add, remove}));
    column->addWidget(m_trouble);
    column->addWidget(m_preview, 1);
    add->setVisible(m_side == Side::Past);

    connect(add, &QAbstractButton::clicked, this, [this] { browse(true); });
    connect(remove, &QAbstractButton::clicked, this, &FileCard::removeShown);
    connect(m_file, &QComboBox::activated, this, [this](int index) {
        m_shown = static_cast<size_t>(index);
        redraw();
    });
    connect(m_sheet, &QComboBox::activated, this, [this] {
        reread([this](ReadOptions& options) {
            options = {.sheet = m_sheet->currentText().toStdString()};
        });
    });
    connect(m_headerRow, &QSpinBox::valueChanged, this, [this](int row) {
        reread([row](ReadOptions& options) { options.headerRow = static_cast<size_t>(row); });
    });
    return panel;
}

std::vector<const SourceFile*> FileCard::files() const {
    const SourceFiles& all = m_workspace.files();
    std::vector<const SourceFile*> own;
    if (m_side == Side::Past) {
        std::ranges::transform(all.past, std::back_inserter(own),
                               [](const SourceFile& file) { return &file; });
    } else if (all.applicants) {
        own.push_back(&*all.applicants);
    }
    return own;
}

void FileCard::browse(bool besideOthers) {
    take(askForFiles(this, m_workspace, m_side), besideOthers);
}

QStringList FileCard::askForFiles(QWidget* parent, const Workspace& workspace, Side side) {
    const QString filter = tableFilesFilter();
    QStringList paths = side == Side::Past
                            ? askOpenPaths(parent, tr("Choose the past students"), filter)
                            : QStringList(askOpenPath(parent, newPeople(workspace), filter));
    paths.removeAll(QString());
    return paths;
}

void FileCard::take(const QStringList& paths, bool besideOthers) {
    if (!paths.isEmpty()) {
        m_workspace.chooseFiles(m_side, paths, besideOthers);
        m_shown = files().size() - static_cast<size_t>(paths.size());
        redraw();
    }
}

void FileCard::removeShown() {
    m_workspace.editFiles([this](SourceFiles& all) {
        if (m_side == Side::Past) {
            all.past.erase(all.past.begin() + static_cast<std::ptrdiff_t>(m_shown));
        } else {
            all.applicants.reset();
        }
    });
}

void FileCard::reread(const std::function<void(ReadOptions&)>& change) {
    m_workspace.editFiles([&](SourceFiles& all) {
        SourceFile& file = m_side == Side::Past ? all.past[m_shown] : *all.applicants;
        file.keepSheet();
        change(file.options);
        file = {.path = file.path, .options = file.options, .sheets = file.sheets};
    });
}

void FileCard::redraw() {
    const std::vector<const SourceFile*> own = files();
    setTitle(m_side == Side::Past     ? tr("Past students")
             : seeksRisk(m_workspace) ? newPeople(m_workspace)
                                      : tr("New applicants"));
    m_invitation->setVisible(own.empty());
    m_fileView->setVisible(!own.empty());
    m_replace->setVisible(!own.empty());
    m_file->clear();
    if (own.empty()) {
        m_preview->setTable(Table());
        return;
    }
    m_shown = std::min(m_shown, own.size() - 1);
    for (const SourceFile* file : own) {
        const QString name = file->path.isEmpty() && file->table
                                 ? QString::fromStdString(file->table->source)
                                 : QFileInfo(file->path).fileName();
        const QString numbered = tr("%1 (file %2 of %3)")
                                     .arg(name, countText(static_cast<size_t>(m_file->count()) + 1),
                                          countText(own.size()));
        m_file->addItem(symbolOf(file->error ? Tone::Problem : Tone::Plain),
                        own.size() == 1 ? name : numbered);
    }
    m_file->setCurrentIndex(static_cast<int>(m_shown));
    showFile(*own[m_shown]);
}

void FileCard::showFile(const SourceFile& file) {
    setItems(m_sheet, file.sheets);
    m_sheet->setVisible(file.sheets.size() > 1);
    m_sheet->setCurrentIndex(m_sheet->findText(
        QString::fromStdString(file.table ? file.sheet.name : file.options.sheet)));
    const QSignalBlocker quiet(m_headerRow);
    m_headerRow->setValue(static_cast<int>(file.options.headerRow));
    m_headerRow->setEnabled(!file.path.isEmpty());
    m_trouble->setNotice(
        {file.error ? translated(file.error->message()) : QString(), Tone::Problem});
    if (!file.table || !sharesCells(*file.table, m_preview->table())) {
        m_preview->setTable(file.table.value_or(Table()));
    }
}

void FileCard::dragEnterEvent(QDragEnterEvent* event) {
    const qsizetype count = localPaths(*event->mimeData()).size();
    if (count == 1 || (count > 1 && m_side == Side::Past)) {
        event->acceptProposedAction();
    }
}

void FileCard::dropEvent(QDropEvent* event) {
    take(localPaths(*event->mimeData()), false);
    event->acceptProposedAction();
}

} // namespace shortlister
