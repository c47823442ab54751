#pragma once

#include "engine/study/Study.h"
#include "records/io/RecipeFile.h"
#include "records/io/TableFile.h"
#include "support/Example.h"

namespace shortlister {

/// The example's past students and these applicants, whose chances go by their marks alone.
[[nodiscard]] inline Study marksOnlyStudy(const Table& applicants, Job& job) {
    Recipe recipe = readRecipe(exampleRecipe());
    recipe.pipeline.models = {"logistic"};
    recipe.columns.predictors = {"Grade 12 average"};
    return Study({{readTable(examplePast(), {}, job)}, applicants}, recipe)
        .upTo(Stage::Shortlist, job);
}

} // namespace shortlister
