#include "core/base/catching.h"

#include <new>

namespace luxbench {

Result<void> catching(const std::function<void()>& work)
{
    try {
        work();
    } catch (const std::bad_alloc&) {
        return failure(translatable("core", "there is not enough memory"));
    } catch (const std::exception& problem) {
        return failure(Message::verbatim(problem.what()));
    }
    return {};
}

} // namespace luxbench
