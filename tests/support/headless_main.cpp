#include "tests/support/entry.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return luxbench::test::runNamedEntry();
}
