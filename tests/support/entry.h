#pragma once

#include <QTest>

// The test files of a folder make one program, whose first argument names the file to run.
namespace luxbench::test {

struct Entry {
    using Function = int (*)(const QStringList& arguments);
    Entry(const char* name, Function function) noexcept;
};

template <class Cases>
int runCases(const QStringList& arguments)
{
    Cases cases;
    return QTest::qExec(&cases, arguments);
}

/// Returns the exit code. The application must exist.
int runNamedEntry();

} // namespace luxbench::test
