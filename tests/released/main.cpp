// A program written against release 0.2.0. The test is that it builds.
#include "tests/released/promises.h"

#include <initializer_list>

int main()
{
    using namespace luxbench::test::released;
    for (const auto promises :
         {basePromises, photometryPromises, enginePromises, scenePromises, formatsPromises, solverPromises,
          meteringPromises, sizingPromises, migrationPromises, reviewPromises, templatePromises}) {
        promises();
    }
}
