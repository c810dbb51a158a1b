; Routers and view sets. A view set's actions have keys of their own, and register() mounts the class.

; router.register("trams", TramViewSet)
((call
  function: (attribute object: (_) @receiver attribute: (_) @_register)
  arguments: (argument_list . (_) @key . (_) @value)) @mount
  (#eq? @_register "register")
  (#comes-from? @receiver "rest_framework.routers" "rest_framework_nested" "rest_framework_extensions")
  (#set! space "url")
  (#set! key "{}/"))

; SimpleRouter(trailing_slash=False)
((call function: (_) @_router arguments: (argument_list (keyword_argument name: (_) @_label value: (false)))) @group
  (#eq? @_label "trailing_slash")
  (#comes-from? @_router "rest_framework.routers")
  (#set! space "url")
  (#set! key "<no slash>"))

; NestedSimpleRouter(router, "depots", lookup="depot")
((call
  function: (_) @_router
  arguments: (argument_list . (_) . (string (string_content) @_prefix)
    (keyword_argument name: (_) @_label value: (string (string_content) @_lookup)))) @group
  (#eq? @_label "lookup")
  (#comes-from? @_router "rest_framework_nested")
  (#spell! @key @_prefix "/{" @_lookup "_pk}/")
  (#set! space "url"))

; include(router.urls), urlpatterns += router.urls, and *router.urls, which the grammar may read as (*router).urls
((attribute object: [(list_splat (_) @value) (expression) @value] attribute: (_) @_urls) @mount
  (#eq? @_urls "urls")
  (#match? @value "router$")
  (#set! space "url"))
((attribute object: [(list_splat (_) @value) (expression) @value] attribute: (_) @_urls) @mount
  (#eq? @_urls "urls")
  (#match? @value "router$")
  (#set! space "django-name"))

; ---- The actions that a view set defines

; def list(self, request)
((class_definition
  name: (_) @_class
  body: (block [(function_definition name: (_) @verb) @provide
                (decorated_definition (function_definition name: (_) @verb) @provide)]))
  (#any-of? @verb "list" "create")
  (#comes-from? @_class "rest_framework.viewsets")
  (#replace! @verb "list" "GET")
  (#replace! @verb "create" "POST")
  (#set! space "url")
  (#set! mounted))

; def retrieve(self, request, pk)
((class_definition
  name: (_) @_class
  body: (block [(function_definition name: (_) @verb) @provide
                (decorated_definition (function_definition name: (_) @verb) @provide)]))
  (#any-of? @verb "retrieve" "update" "partial_update" "destroy")
  (#comes-from? @_class "rest_framework.viewsets")
  (#replace! @verb "retrieve" "GET")
  (#replace! @verb "partial_update" "PATCH")
  (#replace! @verb "update" "PUT")
  (#replace! @verb "destroy" "DELETE")
  (#set! space "url")
  (#set! key "{pk}/")
  (#set! mounted))

; @action(detail=True) def wash(self, request, pk) is "{pk}/wash/".
((decorated_definition
  (decorator (call function: (_) @_action arguments: (_) @_arguments))
  (function_definition name: (_) @_name) @provide)
  (#not-match? @_arguments "url_path *=")
  (#resolves-to? @_action "rest_framework.decorators.action")
  (#spell! @key @_name " " @_arguments)
  (#replace! @key "(?s)^(\\w+) .*\\bdetail *= *True.*" "{pk}/$1")
  (#replace! @key "(?s) .*" "")
  (#set! space "url")
  (#set! key "{}/")
  (#set! verb "GET")
  (#set! mounted))
((decorated_definition
  (decorator (call
    function: (_) @_action
    arguments: (argument_list (keyword_argument name: (_) @_label value: (_) @key)) @_arguments))
  (function_definition) @provide)
  (#eq? @_label "url_path")
  (#resolves-to? @_action "rest_framework.decorators.action")
  (#set! space "url")
  (#set! key "{}/")
  (#set! verb "GET")
  (#set! mounted))
((decorated_definition
  (decorator (call function: (_) @_action arguments: (_) @_arguments)) @group
  (function_definition) @within)
  (#match? @_arguments "url_path *=")
  (#match? @_arguments "\\bdetail *= *True")
  (#resolves-to? @_action "rest_framework.decorators.action")
  (#set! space "url")
  (#set! key "{pk}/"))
((decorated_definition
  (decorator (call
    function: (_) @_action
    arguments: [(argument_list (keyword_argument name: (_) @_label value: (_ (string) @verb)))
                (argument_list . (list (string) @verb))]))
  (function_definition) @provide)
  (#eq? @_label "methods")
  (#resolves-to? @_action "rest_framework.decorators.action")
  (#set! space "url")
  (#set! key "{}/")
  (#set! verb "GET")
  (#set! mounted))

; @wash.mapping.delete serves the URL of wash().
((block
  (decorated_definition
    (decorator (call function: (_) @_action arguments: (_) @_arguments))
    (function_definition name: (_) @_name))
  (decorated_definition
    (decorator (attribute object: (attribute object: (_) @_mapped attribute: (_) @_mapping) attribute: (_) @verb))
    (function_definition) @provide))
  (#eq? @_mapping "mapping")
  (#eq? @_mapped @_name)
  (#resolves-to? @_action "rest_framework.decorators.action")
  (#spell! @verb)
  (#spell! @key @_name " " @_arguments)
  (#replace! @key "(?s)^\\w+( .*\\burl_path *= *r?[\"']([^\"']*).*)" "$2$1")
  (#replace! @key "(?s)^(\\S+) .*\\bdetail *= *True.*" "{pk}/$1")
  (#replace! @key "(?s) .*" "")
  (#set! space "url")
  (#set! key "{}/")
  (#set! mounted))

; ---- The actions that it inherits from the framework, which the class itself stands for

((call
  function: (attribute object: (_) @receiver attribute: (_) @_register)
  arguments: (argument_list . (_) @key . (_) @value)) @provide
  (#eq? @_register "register")
  (#comes-from? @value "rest_framework.viewsets.ModelViewSet" "rest_framework.mixins.ListModelMixin"
    "rest_framework.viewsets.ReadOnlyModelViewSet")
  (#set! space "url")
  (#set! key "{}/")
  (#set! verb "GET"))
((call
  function: (attribute object: (_) @receiver attribute: (_) @_register)
  arguments: (argument_list . (_) @key . (_) @value)) @provide
  (#eq? @_register "register")
  (#comes-from? @value "rest_framework.viewsets.ModelViewSet" "rest_framework.mixins.CreateModelMixin")
  (#set! space "url")
  (#set! key "{}/")
  (#set! verb "POST"))
((call
  function: (attribute object: (_) @receiver attribute: (_) @_register)
  arguments: (argument_list . (_) @key . (_) @value)) @provide
  (#eq? @_register "register")
  (#comes-from? @value "rest_framework.viewsets.ModelViewSet" "rest_framework.mixins.RetrieveModelMixin"
    "rest_framework.viewsets.ReadOnlyModelViewSet")
  (#set! space "url")
  (#set! key "{}/{pk}/")
  (#set! verb "GET"))
((call
  function: (attribute object: (_) @receiver attribute: (_) @_register)
  arguments: (argument_list . (_) @key . (_) @value)) @provide
  (#eq? @_register "register")
  (#comes-from? @value "rest_framework.viewsets.ModelViewSet" "rest_framework.mixins.UpdateModelMixin")
  (#set! space "url")
  (#set! key "{}/{pk}/")
  (#set! verb "PUT PATCH"))
((call
  function: (attribute object: (_) @receiver attribute: (_) @_register)
  arguments: (argument_list . (_) @key . (_) @value)) @provide
  (#eq? @_register "register")
  (#comes-from? @value "rest_framework.viewsets.ModelViewSet" "rest_framework.mixins.DestroyModelMixin")
  (#set! space "url")
  (#set! key "{}/{pk}/")
  (#set! verb "DELETE"))

; ---- Names: "tram-list", "tram-detail", "tram-wash"

; router.register("trams", TramViewSet, basename="tram")
((call
  function: (attribute object: (_) @receiver attribute: (_) @_register)
  arguments: (argument_list . (_) . (_) @value . (_)? @key)) @mount
  (#eq? @_register "register")
  (#comes-from? @receiver "rest_framework.routers" "rest_framework_nested" "rest_framework_extensions")
  (#set! space "django-name")
  (#set! replaces))

; With no basename, it is the model of `queryset = Tram.objects.all()`.
((class_definition
  body: (block (expression_statement (assignment left: (identifier) @_name right: (_) @_queryset)))) @group @within
  (#eq? @_name "queryset")
  (#split! @_queryset "^[(\\s]*(?:[a-z_]+[.])*(?<key>[A-Z]\\w*)")
  (#inflect! @key "lower")
  (#set! space "django-name"))

((class_definition name: (_) @_class superclasses: (_)) @provide
  (#comes-from? @_class "rest_framework.viewsets")
  (#spell! @_keys @_class " -list -detail")
  (#split! @_keys " (?<key>[-a-z]+)")
  (#set! space "django-name")
  (#set! mounted))

((decorated_definition
  (decorator (call function: (_) @_action arguments: (_) @_arguments))
  (function_definition name: (_) @key) @provide)
  (#not-match? @_arguments "url_name *=")
  (#resolves-to? @_action "rest_framework.decorators.action")
  (#replace! @key "_" "-")
  (#set! space "django-name")
  (#set! key "-{}")
  (#set! mounted))
((decorator (call
  function: (_) @_action
  arguments: (argument_list (keyword_argument name: (_) @_label value: (_) @key)))) @provide
  (#eq? @_label "url_name")
  (#resolves-to? @_action "rest_framework.decorators.action")
  (#set! space "django-name")
  (#set! key "-{}")
  (#set! mounted))
