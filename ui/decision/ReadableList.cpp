#include "ui/decision/ReadableList.h"

#include "engine/audit/Factors.h"
#include "engine/base/Text.h"
#include "engine/data/Names.h"
#include "engine/data/Vocabulary.h"
#include "engine/study/Study.h"
#include "records/io/ShortlistTable.h"
#include "records/io/Translation.h"
#include "records/store/Facts.h"
#include "ui/widgets/Help.h"

#include <QCoreApplication>

#include <set>

namespace shortlister {
namespace {

class ListWriter {
    Q_DECLARE_TR_FUNCTIONS(ListWriter)
public:
    ListWriter(const Table& exported, const ListFacts& facts)
        : m_exported(exported), m_facts(facts) {}

    ReadableList write() {
        addOurs(
            "position", tr("No."),
            tr("The order compares each model's view, and the committee's criteria if there are "
               "any, so it can differ from that of the chances."));
        add(idsOf(m_exported), QString::fromStdString(idsOf(m_exported).name));
        addTheirs(Kind::Name);
        addDecisions();
        addOurs("level", tr("Level"), meaningOf(Term::Level));
        add(percents(m_facts.chances), atRisk() ? tr("Risk of leaving") : tr("Chance"),
            atRisk() ? tr("Of 100 students like this one, about so many leave.")
                     : meaningOf(Term::Chance));
        addOurs(
            "certainty", tr("Certainty"),
            tr("Borderline where slightly different models could well have decided otherwise."));
        addTheirs(Kind::Personal);
        add(predictions(), tr("Prediction"));
        addOurs("decided_by", tr("Decided by"));
        for (const auto& [model, chances] : m_facts.byModel) {
            add(percents(chances), translated(modelKind(model).name),
                atRisk() ? tr("The risk of leaving by this model alone.")
                         : tr("The chance of success by this model alone."));
        }
        addOurs("notes", tr("Notes"));
        addTheirs(Kind::Other);
        return std::move(m_list);
    }

private:
    /// Of the user's columns. Contact details and further names must not crowd out the decision.
    enum class Kind { Name, Personal, Other };
    static constexpr size_t mostNames = 3;

    [[nodiscard]] bool atRisk() const { return m_facts.purpose == Purpose::AtRisk; }

    void add(Column column, const QString& header, const QString& tip = {}) {
        column.name = header.toStdString();
        m_list.table.columns.push_back(std::move(column));
        m_list.headerTips << tip;
    }

    void addOurs(const char* name, const QString& header, const QString& tip = {}) {
        if (const Column* column = resultColumn(m_exported, name)) {
            add(*column, header, tip);
        }
    }

    void addTheirs(Kind wanted) {
        size_t names = 0;
        for (const Column& column : fileColumnsOf(m_exported)) {
            Kind kind = Kind::Other;
            if (holdsHeader(m_facts.nameColumns, column.name)) {
                kind =
                    namesPerson(column.name) && ++names <= mostNames ? Kind::Name : Kind::Personal;
            }
            if (kind == wanted) {
                add(column, QString::fromStdString(column.name));
            }
        }
    }

    void addDecisions() {
        const Column* decisions = resultColumn(m_exported, "decision");
        if (decisions == nullptr) {
            return;
        }
        std::set<std::string_view> overridden;
        for (const Override& decision : m_facts.overrides) {
            overridden.insert(decision.id);
        }
        Cells cells;
        for (size_t row = 0; row < m_exported.rowCount(); ++row) {
            const std::string_view text = (*decisions)[row];
            if (overridden.contains(idsOf(m_exported)[row])) {
                cells.append(tr("%1 (override)").arg(QString::fromUtf8(text)).toStdString());
            } else {
                cells.append(text);
            }
        }
        m_list.decisionColumn = m_list.table.columns.size();
        add({{}, std::move(cells)}, tr("Decision"));
    }

    [[nodiscard]] Column percents(const std::vector<double>& chances) const {
        Cells cells;
        for (const double chance : chances) {
            cells.append(
                numberText(100 * neverCertain(soughtChance(chance, m_facts.purpose), 1), 1) + "%",
                true);
        }
        return {{}, std::move(cells)};
    }

    [[nodiscard]] Column predictions() const {
        const std::string success = tr("Succeeds").toStdString();
        const std::string failure = tr("Leaves").toStdString();
        Cells cells;
        for (const double chance : m_facts.chances) {
            cells.append(chance >= predictionThreshold ? success : failure);
        }
        return {{}, std::move(cells)};
    }

    const Table& m_exported;
    const ListFacts& m_facts;
    ReadableList m_list;
};

} // namespace

ReadableList readableList(const Table& exported, const ListFacts& facts) {
    return ListWriter(exported, facts).write();
}

} // namespace shortlister
