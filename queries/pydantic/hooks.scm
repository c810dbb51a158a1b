; What a model runs when it is made or dumped.

; @field_validator("name")
((decorator [(call function: (_) @_decorator) (_) @_decorator]) @entry
  (#resolves-to? @_decorator
    "pydantic.field_validator" "pydantic.model_validator" "pydantic.validator" "pydantic.root_validator"
    "pydantic.field_serializer" "pydantic.model_serializer" "pydantic.computed_field"))

((class_definition
  name: (_) @_class
  superclasses: (_)
  body: (block [(function_definition name: (_) @_name) @entry
                (class_definition name: (_) @_name) @entry
                (expression_statement (assignment left: (identifier) @_name) @entry)]))
  (#any-of? @_name "model_post_init" "model_config" "Config")
  (#comes-from? @_class "pydantic" "pydantic_settings" "sqlmodel"))
