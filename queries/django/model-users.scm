; Forms, views and admin classes: the model that each is about, and the lists that name its fields.

; ---- Types. Each gets a base from the library, which hands back that model.

; class Meta: model = Doc
((class_definition
  name: (_) @name
  superclasses: (_) @_bases
  body: (block (class_definition body: (block (expression_statement (assignment left: (_) @_model)))))) @def.class
  (#eq? @_model "model")
  (#match? @_bases "Form|Serializer")
  (#spell! @base @_bases " of a model"))
((class_definition
  superclasses: (_) @_bases
  body: (block (class_definition body: (block (expression_statement (assignment left: (_) @_model right: (_) @arg))))))
  (#eq? @_model "model")
  (#match? @_bases "Form|Serializer")
  (#spell! @generic @_bases " of a model")
  (#set! type "SavesModel"))

; model = Doc, queryset = Doc.objects.all()
((class_definition
  name: (_) @name
  superclasses: (_) @_bases
  body: (block (expression_statement (assignment left: (_) @_label right: (_) @_value)))) @def.class
  (#any-of? @_label "model" "queryset")
  (#match? @_value "^[A-Z]")
  (#match? @_bases "View")
  (#spell! @base @_bases " of a model"))
((class_definition
  superclasses: (_) @_bases
  body: (block (expression_statement (assignment
    left: (_) @_label
    right: [(identifier) @arg
            (call function: (attribute object: (attribute object: (identifier) @arg)))
            (call function: (attribute object: (call function: (attribute object: (attribute object: (_) @arg)))))]))))
  (#any-of? @_label "model" "queryset")
  (#match? @_bases "View")
  (#spell! @generic @_bases " of a model")
  (#set! type "ShowsModel"))

; form_class = DocForm; def form_valid(self, form)
((class_definition body: (block
  (expression_statement (assignment left: (_) @_label right: (_) @type))
  (function_definition name: (_) @_hook parameters: (parameters . (_) . (identifier) @of))))
  (#any-of? @_label "form_class" "serializer_class")
  (#any-of? @_hook "form_valid" "form_invalid" "perform_create" "perform_update"))

; ---- Lists of fields

; class Meta: model = Doc; fields = ["serial"]
((class_definition
  name: (_) @_class
  body: [(block
           (expression_statement (assignment left: (_) @_model right: (_) @receiver))
           (expression_statement (assignment left: (_) @_list right: (_ (string (string_content) @_field)))))
         (block
           (expression_statement (assignment left: (_) @_list right: (_ (string (string_content) @_field))))
           (expression_statement (assignment left: (_) @_model right: (_) @receiver)))])
  (#eq? @_model "model")
  (#any-of? @_list "fields" "exclude" "ordering" "readonly_fields" "raw_id_fields" "localized_fields")
  (#split! @_field "^-?(?<member>[a-z][a-z0-9]*(?:_[a-z0-9]+)*)"))

; A model's own class Meta: ordering = ["-serial"]
((class_definition
  name: (_) @receiver
  body: (block (class_definition body: (block (expression_statement (assignment
    left: (_) @_list
    right: [(_ (string (string_content) @_field)) (_ (_ (string (string_content) @_field)))]))))))
  (#any-of? @_list "ordering" "unique_together" "get_latest_by")
  (#comes-from? @receiver "django.db.models")
  (#split! @_field "^-?(?<member>[a-z][a-z0-9]*(?:_[a-z0-9]+)*)"))

; @admin.register(Doc) class DocAdmin: list_display = ["serial", "own_method"]
((decorated_definition
  (decorator (call function: (_) @_register arguments: (argument_list . (_) @receiver)))
  (class_definition body: (block (expression_statement (assignment
    left: (_) @_list
    right: (_ (string (string_content) @_field)))))))
  (#any-of? @_list
    "list_display" "list_display_links" "list_editable" "list_filter" "list_select_related" "search_fields" "fields"
    "exclude" "readonly_fields" "ordering" "raw_id_fields" "autocomplete_fields" "filter_horizontal" "filter_vertical"
    "actions")
  (#resolves-to? @_register "django.contrib.admin.register")
  (#split! @_field "^[-^=@]?(?<member>[a-z][a-z0-9]*(?:_[a-z0-9]+)*)")
  (#set! or_name))

; The same, with admin.site.register(Doc, DocAdmin) below the class
((module
  (class_definition
    name: (_) @_class
    body: (block (expression_statement (assignment left: (_) @_list right: [(list) (tuple)] @_fields))))
  (expression_statement (call
    function: (attribute) @_register
    arguments: (argument_list . (_) @receiver . (_) @_admin))))
  (#eq? @_admin @_class)
  (#match? @_register "site[.]register$")
  (#match? @_list "^(list_(display|editable|filter).*|(.+_)?fields|exclude|ordering|filter_.+|actions)$")
  (#split! @_fields "[\"'][-^=@]?(?<member>[a-z][a-z0-9]*(?:_[a-z0-9]+)*)")
  (#set! or_name))

; The later steps of search_fields = ["keeper__name"] are fields of some model.
((class_definition body: (block (expression_statement (assignment
  left: (_) @_list
  right: (_ (string (string_content) @_lookup) @receiver)))))
  (#match? @_list "^(list_(display|filter|select_related)|(.+_)?fields|ordering)$")
  (#split! @_lookup "__(?<member>[a-z][a-z0-9]*(?:_[a-z0-9]+)*)"))
