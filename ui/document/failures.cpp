#include "ui/document/failures.h"

#include "core/base/catching.h"
#include "ui/widgets/labels.h"

namespace luxbench {

Failures& Failures::instance()
{
    static Failures failures;
    return failures;
}

bool reportingFailure(const std::function<void()>& work)
{
    const Result<void> done = catching(work);
    if (!done) {
        Q_EMIT Failures::instance().reported(translated(done.error().cause));
    }
    return done.has_value();
}

} // namespace luxbench
