; The templates that code renders, and the tags and filters that it gives them.

; render(request, "boats/list.html")
((call
  function: (_) @_render
  arguments: (argument_list . (_) .
    [(list (_) @key) (conditional_expression (string) @key) (expression) @key])) @require
  (#resolves-to? @_render "django.shortcuts.render" "django.template.response.TemplateResponse")
  (#set! space "jinja-template"))

; render_to_string("boats/mail.html"), select_template(["a.html", "b.html"])
((call function: (_) @_load arguments: (argument_list . [(list (_) @key) (expression) @key])) @require
  (#resolves-to? @_load
    "django.template.loader.render_to_string" "django.template.loader.get_template"
    "django.template.loader.select_template" "django.template.response.SimpleTemplateResponse")
  (#set! space "jinja-template"))

; template_name = "boats/list.html", View.as_view(template_name="about.html"), change_list_template = "a.html"
(([(assignment left: [(identifier) (attribute)] @_label right: (string) @key)
   (keyword_argument name: (_) @_label value: (string) @key)] @require)
  (#match? @_label "(template_name|template)$")
  (#match? @key "[.][a-z]+.$")
  (#set! space "jinja-template"))

; def get_template_names(self): return ["boats/list.html"]
((function_definition name: (_) @_name body: (block (return_statement (list (string) @key @require))))
  (#eq? @_name "get_template_names")
  (#set! space "jinja-template"))

; class BoatList(ListView): model = Boat renders boats/boat_list.html.
((class_definition
  name: (_) @require
  superclasses: (_) @_bases
  body: (block (expression_statement (assignment left: (identifier) @_label right: (identifier) @_model))) @_body)
  (#eq? @_label "model")
  (#not-match? @_body "template_name")
  (#split! @_bases "\\b(?<_suffix>List|Detail|Create|Update|Delete)View\\b")
  (#replace! @_suffix "Create|Update" "form")
  (#replace! @_suffix "Delete" "confirm_delete")
  (#spell! @key @_model "_" @_suffix)
  (#inflect! @key "lower")
  (#set! space "jinja-template")
  (#set! path "([^/]+)/views(?:/[^/]+)?[.]py$")
  (#set! key "{1}/{}.html")
  (#set! optional)
  (#set! likely))

; ---- Tags and filters, each under "library:name"

; @register.filter, @register.simple_tag(takes_context=True)
((decorated_definition
  (decorator [(call function: (attribute object: (_) @_library attribute: (_) @_kind) arguments: (_) @_arguments)
              (attribute object: (_) @_library attribute: (_) @_kind)])
  (function_definition name: (_) @key) @provide @entry)
  (#any-of? @_kind "filter" "tag" "simple_tag" "simple_block_tag" "inclusion_tag")
  (#not-match? @_arguments "\\bname *=|^[(]\\s*[\"'][a-z_]+[\"']")
  (#comes-from? @_library "django.template")
  (#spell! @key)
  (#set! space "jinja-function")
  (#set! path "([^/]+)[.]py$")
  (#set! key "{1}:{}"))

; @register.filter("grams"), @register.simple_tag(name="heat")
((decorator (call
  function: (attribute object: (_) @_library attribute: (_) @_kind)
  arguments: [(argument_list . (string) @key) (argument_list (keyword_argument name: (_) @_label value: (_) @key))]))
  @provide @entry
  (#any-of? @_kind "filter" "tag" "simple_tag" "simple_block_tag" "inclusion_tag")
  (#eq? @_label "name")
  (#not-match? @key "[./]")
  (#comes-from? @_library "django.template")
  (#set! space "jinja-function")
  (#set! path "([^/]+)[.]py$")
  (#set! key "{1}:{}"))

; register.filter("grams", weight), register.simple_tag(oven, name="heat")
((call
  function: (attribute object: (_) @_library attribute: (_) @_kind)
  arguments: [(argument_list . (string) @key . (expression) @value)
              (argument_list . (identifier) @value (keyword_argument name: (_) @_label value: (_) @key))]) @provide
  (#any-of? @_kind "filter" "tag" "simple_tag")
  (#eq? @_label "name")
  (#comes-from? @_library "django.template")
  (#set! space "jinja-function")
  (#set! path "([^/]+)[.]py$")
  (#set! key "{1}:{}"))

; register.filter(weight)
((call
  function: (attribute object: (_) @_library attribute: (_) @_kind)
  arguments: (argument_list . (identifier) @value .)) @provide
  (#any-of? @_kind "filter" "tag" "simple_tag")
  (#comes-from? @_library "django.template")
  (#spell! @key @value)
  (#set! space "jinja-function")
  (#set! path "([^/]+)[.]py$")
  (#set! key "{1}:{}"))

; @register.inclusion_tag("boats/card.html")
((call function: (attribute attribute: (_) @_kind) arguments: (argument_list . (_) @key)) @require
  (#eq? @_kind "inclusion_tag")
  (#set! space "jinja-template"))

; {% load bakery %} leads to the library.
((assignment left: (identifier) @_name right: (call function: (_) @_class)) @provide @entry
  (#eq? @_name "register")
  (#resolves-to? @_class "django.template.Library")
  (#set! space "django-library")
  (#set! path "([^/]+)[.]py$")
  (#set! key "{1}"))
