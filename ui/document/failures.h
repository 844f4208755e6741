#pragma once

#include <QObject>

#include <functional>

namespace luxbench {

/// Where an exception ends up, from any thread. The document shows it as a notice.
class Failures : public QObject {
    Q_OBJECT

public:
    static Failures& instance();

Q_SIGNALS:
    void reported(const QString& cause);
};

/// False if `work` threw, which is then reported.
bool reportingFailure(const std::function<void()>& work);

} // namespace luxbench
