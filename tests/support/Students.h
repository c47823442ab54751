#pragma once

#include "engine/data/StudyData.h"

#include <QStringList>

#include <functional>

namespace shortlister {

/// A small file of made-up students that a test can spoil: ID, Mark (50 to 89), Field (Arts, Law or
/// Science), Income, Sex and, for past students, Status (Graduated or Withdrew).
struct Students {
    std::vector<std::string> headers;
    std::vector<std::vector<std::string>> rows;

    /// IDs run from S01 and from N01.
    [[nodiscard]] static Students past(size_t count = 120, std::uint64_t seed = 1);
    [[nodiscard]] static Students applicants(size_t count = 30, std::uint64_t seed = 7);

    [[nodiscard]] const std::string& at(size_t row, const std::string& header) const;
    void set(size_t row, const std::string& header, std::string text);
    void add(std::string header, const std::function<std::string(size_t row)>& text);
    void change(const std::string& header,
                const std::function<std::string(const std::string&)>& text);
    void rename(const std::string& header, std::string other);
    void drop(const std::string& header);

    [[nodiscard]] Table table(const std::string& source) const;
    /// Writes it as CSV, and returns the path.
    QString save(const QString& path) const;

private:
    [[nodiscard]] size_t indexOf(const std::string& header) const;
};

/// For `add`: row by row, the next of values such as "Low|High".
[[nodiscard]] std::function<std::string(size_t row)> inTurn(const QString& values);

/// Every coded value and outcome, with gaps as -1.
[[nodiscard]] std::vector<double> everything(const StudyData& data);

/// Two such files and the options that describe them.
struct StudentFiles {
    Students past = Students::past();
    Students applicants = Students::applicants();
    ColumnOptions options{.outcome = "Status", .success = {"Graduated"}, .failure = {"Withdrew"}};

    /// The same column for both.
    void add(const std::string& header, const std::function<std::string(size_t row)>& text);

    [[nodiscard]] Inputs inputs() const;
    [[nodiscard]] StudyData data() const;
    /// What stops the study, with its option; empty if nothing does.
    [[nodiscard]] QString error() const;
    /// A line each.
    [[nodiscard]] QString notices() const;
    [[nodiscard]] QString notes(size_t applicant) const;
    [[nodiscard]] QStringList predictors() const;
    [[nodiscard]] Predictor predictor(Side side, const std::string& name) const;
};

} // namespace shortlister
