; The members that the framework calls or reads for whoever uses their class.

; Views, permissions, authentication, filters, pagination, throttles, parsers, renderers and serializers
((class_definition
  name: (_) @_class
  superclasses: (_)
  body: (block [(function_definition name: (_) @_name) @entry
                (decorated_definition (function_definition name: (_) @_name) @entry)]))
  (#any-of? @_name
    "get" "post" "put" "patch" "delete" "head" "options" "list" "create" "retrieve" "update" "partial_update" "destroy"
    "dispatch" "initial" "finalize_response" "handle_exception" "check_permissions" "check_object_permissions"
    "perform_create" "perform_update" "perform_destroy" "get_queryset" "get_object" "filter_queryset"
    "get_serializer" "get_serializer_class" "get_serializer_context" "get_permissions" "get_throttles"
    "get_authenticators" "get_renderers" "get_parsers" "paginate_queryset" "get_paginated_response"
    "get_paginated_response_schema" "get_page_size" "has_permission" "has_object_permission" "authenticate"
    "authenticate_header" "authenticate_credentials" "allow_request" "get_cache_key" "parse" "render"
    "save" "to_representation" "to_internal_value" "run_validation" "get_fields" "get_attribute" "get_validators")
  (#comes-from? @_class "rest_framework")
  (#not-comes-from? @_class "rest_framework.test"))

; def validate_serial(self, value), and def get_owner(self, tram) for a SerializerMethodField
((class_definition
  name: (_) @_class
  superclasses: (_)
  body: (block [(function_definition name: (_) @_name) @entry
                (decorated_definition (function_definition name: (_) @_name) @entry)]))
  (#match? @_name "^(validate(_.+)?|get_.+)$")
  (#comes-from? @_class "rest_framework.serializers"))

; serializer_class = TramSerializer, class Meta
((class_definition
  name: (_) @_class
  superclasses: (_)
  body: (block [(expression_statement (assignment left: (identifier) @_name) @entry)
                (class_definition name: (_) @_name) @entry]))
  (#match? @_name "^([a-z]|Meta$)")
  (#comes-from? @_class "rest_framework")
  (#not-comes-from? @_class "rest_framework.test"))

; owner = SerializerMethodField() calls get_owner().
((assignment left: (identifier) @_field right: (call function: (_) @_class arguments: (_) @_arguments))
  (#match? @_class "SerializerMethodField$")
  (#not-match? @_arguments "method_name|^[(][\"']")
  (#spell! @member "get_" @_field))
((call
  function: (_) @_class
  arguments: [(argument_list . (string (string_content) @_method))
              (argument_list (keyword_argument name: (_) @_label value: (string (string_content) @_method)))])
  (#match? @_class "SerializerMethodField$")
  (#eq? @_label "method_name")
  (#spell! @member @_method))
