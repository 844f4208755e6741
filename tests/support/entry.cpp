#include "tests/support/entry.h"

#include <iostream>
#include <map>

namespace luxbench::test {
namespace {

std::map<std::string, Entry::Function>& entries()
{
    static std::map<std::string, Entry::Function> byName;
    return byName;
}

} // namespace

Entry::Entry(const char* name, Function function) noexcept
{
    entries().emplace(name, function);
}

int runNamedEntry()
{
    // So that no test, and no program that it starts, can look for editors by multicast.
    qputenv("LUXBENCH_LINK_GROUP", "127.0.0.2:6766");
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (const auto found = entries().find(arguments.value(0).toStdString()); found != entries().end()) {
        return found->second(arguments);
    }
    std::cerr << "Name one of these, and then any of its cases or Qt Test's options:\n";
    for (const auto& [name, function] : entries()) {
        std::cerr << "  " << name << '\n';
    }
    return 2;
}

} // namespace luxbench::test
