#include "support/Students.h"

#include "engine/base/Error.h"
#include "engine/base/Random.h"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iomanip>
#include <numeric>

namespace shortlister {

Students Students::past(size_t count, std::uint64_t seed) {
    constexpr std::array fields{"Arts", "Law", "Science"};
    Students students{{"ID", "Mark", "Field", "Income", "Sex", "Status"}};
    Random random(seed);
    for (size_t row = 0; row < count; ++row) {
        const size_t mark = 50 + row * 17 % 40;
        const size_t field = random.below(fields.size());
        const auto income = static_cast<int>(std::exp(9.0 + 0.7 * random.normal()));
        const double merit = (static_cast<double>(mark) - 70.0) / 12.0 +
                             0.3 * static_cast<double>(field) + random.normal();
        students.rows.push_back({(row < 9 ? "S0" : "S") + std::to_string(row + 1),
                                 std::to_string(mark), fields[field], std::to_string(income),
                                 random.below(2) == 0 ? "M" : "F",
                                 merit > 0.0 ? "Graduated" : "Withdrew"});
    }
    return students;
}

Students Students::applicants(size_t count, std::uint64_t seed) {
    Students students = past(count, seed);
    students.drop("Status");
    students.change("ID", [](const std::string& id) { return "N" + id.substr(1); });
    return students;
}

size_t Students::indexOf(const std::string& header) const {
    return static_cast<size_t>(std::ranges::find(headers, header) - headers.begin());
}

const std::string& Students::at(size_t row, const std::string& header) const {
    return rows.at(row).at(indexOf(header));
}

void Students::set(size_t row, const std::string& header, std::string text) {
    rows.at(row).at(indexOf(header)) = std::move(text);
}

void Students::add(std::string header, const std::function<std::string(size_t)>& text) {
    headers.push_back(std::move(header));
    for (size_t row = 0; row < rows.size(); ++row) {
        rows[row].push_back(text(row));
    }
}

void Students::change(const std::string& header,
                      const std::function<std::string(const std::string&)>& text) {
    for (size_t row = 0; row < rows.size(); ++row) {
        set(row, header, text(at(row, header)));
    }
}

void Students::rename(const std::string& header, std::string other) {
    headers.at(indexOf(header)) = std::move(other);
}

void Students::drop(const std::string& header) {
    const auto index = static_cast<std::ptrdiff_t>(indexOf(header));
    headers.erase(headers.begin() + index);
    for (std::vector<std::string>& row : rows) {
        row.erase(row.begin() + index);
    }
}

Table Students::table(const std::string& source) const {
    Table result{.source = source, .sourceRows = std::vector<std::uint32_t>(rows.size())};
    std::iota(result.sourceRows.begin(), result.sourceRows.end(), 2U);
    for (size_t column = 0; column < headers.size(); ++column) {
        Cells cells;
        for (const std::vector<std::string>& row : rows) {
            cells.append(row.at(column));
        }
        result.columns.emplace_back(headers[column], std::move(cells));
    }
    return result;
}

QString Students::save(const QString& path) const {
    std::ofstream file(path.toStdString());
    const auto write = [&](const std::vector<std::string>& cells) {
        for (const std::string& cell : cells) {
            file << std::quoted(cell, '"', '"') << (&cell == &cells.back() ? '\n' : ',');
        }
    };
    write(headers);
    std::ranges::for_each(rows, write);
    return path;
}

void StudentFiles::add(const std::string& header, const std::function<std::string(size_t)>& text) {
    past.add(header, text);
    applicants.add(header, text);
}

Inputs StudentFiles::inputs() const {
    return {{past.table("past.csv")}, applicants.table("new.csv")};
}

StudyData StudentFiles::data() const {
    Job job(2);
    return buildStudyData(surveyInputs(inputs(), options, job), options, job);
}

QString StudentFiles::error() const {
    try {
        std::ignore = data();
        return {};
    } catch (const Error& problem) {
        return QString::fromStdString(problem.message().english() + " " + problem.option());
    }
}

QString StudentFiles::notices() const {
    return QString::fromStdString(Message::list(data().notices, "\n").english());
}

QString StudentFiles::notes(size_t applicant) const {
    return QString::fromStdString(
        Message::list(data().applicants->notes.at(applicant), "\n").english());
}

QStringList StudentFiles::predictors() const {
    const StudyData made = data();
    QStringList names;
    for (const Predictor& each : made.past.dataset.predictors) {
        names += QString::fromStdString(each.name);
    }
    return names;
}

Predictor StudentFiles::predictor(Side side, const std::string& name) const {
    const StudyData made = data();
    const auto& all = (side == Side::Past ? made.past : *made.applicants).dataset.predictors;
    return all.at(
        static_cast<size_t>(std::ranges::find(all, name, &Predictor::name) - all.begin()));
}

std::function<std::string(size_t)> inTurn(const QString& values) {
    return [all = values.split('|')](size_t row) {
        return all[static_cast<qsizetype>(row) % all.size()].toStdString();
    };
}

std::vector<double> everything(const StudyData& data) {
    std::vector<double> all(data.past.dataset.outcomes.begin(), data.past.dataset.outcomes.end());
    for (const Cohort* cohort : {&data.past, &*data.applicants}) {
        for (const Predictor& predictor : cohort->dataset.predictors) {
            std::ranges::transform(predictor.values, std::back_inserter(all),
                                   [](double value) { return std::isnan(value) ? -1.0 : value; });
        }
    }
    return all;
}

} // namespace shortlister
