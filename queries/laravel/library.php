// A query is taken for its model, so that what it finds has the model's methods.
class Model {
    static function query(...$more): static {}
    static function where(...$more): static {}
    static function whereIn(...$more): static {}
    static function orWhere(...$more): static {}
    static function with(...$more): static {}
    static function orderBy(...$more): static {}
    static function latest(...$more): static {}
    static function find(...$more): static {}
    static function findOrFail(...$more): static {}
    static function first(...$more): static {}
    static function firstOrFail(...$more): static {}
    static function firstOrCreate(...$more): static {}
    static function updateOrCreate(...$more): static {}
    static function create(...$more): static {}
    static function make(...$more): static {}
    function refresh(): static {}
    function load(...$more): static {}
}

// These pass calls on to the project's models and builders, or stand in for them, so a member may be the project's.
class Builder {} class Relation {} class BelongsTo {} class BelongsToMany {} class HasOne {} class HasMany {}
class HasOneThrough {} class HasManyThrough {} class MorphTo {} class MorphOne {} class MorphMany {}
class MorphToMany {} interface Authenticatable {} interface MockInterface {} interface LegacyMockInterface {}
