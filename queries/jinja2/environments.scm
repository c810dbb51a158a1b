; Python code that loads Jinja templates, or gives them functions.

; environment.get_template("mail.html"), templates.TemplateResponse(request, "lifts.html")
((call
  function: (attribute attribute: (_) @_method)
  arguments: [(argument_list [(string) @key (list (string) @key)])
              (argument_list (keyword_argument name: (_) @_label value: (_) @key))]) @require
  (#any-of? @_method "get_template" "select_template" "TemplateResponse")
  (#eq? @_label "name")
  (#set! space "jinja-template"))

; environment.filters["grams"] = weight
((assignment
  left: (subscript value: (attribute attribute: (_) @_table) subscript: (string) @key)
  right: (_) @value) @provide
  (#any-of? @_table "filters" "globals" "tests")
  (#set! space "jinja-function"))

; environment.globals.update(heat=oven_heat), environment.filters.update({"grams": weight})
((call
  function: (attribute object: (attribute attribute: (_) @_table) attribute: (_) @_update)
  arguments: (argument_list [(keyword_argument name: (_) @key value: (_) @value) @provide
                             (dictionary (pair key: (string (string_content) @key) value: (_) @value) @provide)]))
  (#eq? @_update "update")
  (#any-of? @_table "filters" "globals" "tests")
  (#spell! @key)
  (#set! space "jinja-function"))
