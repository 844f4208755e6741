#pragma once

#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>

namespace luxbench::test {

struct Outcome {
    int exitCode = 0;
    QString output;
    QString errors;
};

/// Runs the real program in a folder of its own. Double quotes in `words` keep an argument whole.
class CommandLine {
public:
    [[nodiscard]] Outcome run(const QString& words, const std::string& input = {}) const;
    /// With --json. Throws unless it prints one object and ends with `exitCode`.
    [[nodiscard]] QJsonValue json(const QString& words, const std::string& input = {},
                                  int exitCode = 0) const;

    [[nodiscard]] std::string pathOf(const QString& name) const
    {
        return folder_.filePath(name).toStdString();
    }
    void write(const QString& name, const std::string& text) const;
    [[nodiscard]] std::string read(const QString& name) const;
    /// From tests/data into the folder.
    void copyData(std::initializer_list<const char*> names) const;

private:
    QTemporaryDir folder_;
};

} // namespace luxbench::test
