; Routes. The handler is the last argument, and those before it are middleware.

; router.get("/:id", staffOnly, show), with one path or a list, and one handler or a list
((call_expression
   function: (member_expression object: (_) @receiver property: (_) @verb)
   arguments: (arguments
     . [(array (_) @key) (string) @key (template_string) @key (binary_expression) @key (identifier) @key
        (member_expression) @key (call_expression) @key (regex) @key]
     [(array (_) @value .) (identifier) @value (member_expression) @value (call_expression) @value
      (arrow_function) @value (function_expression) @value (spread_element) @value] .)) @provide
  (#any-of? @verb "get" "post" "put" "patch" "delete" "head" "options" "all")
  (#comes-from? @receiver "express")
  (#not-comes-from? @receiver "express.route" "express.Router.route" "express.Express.route"
    "express.Application.route" "express.Request" "express.Response")
  (#replace! @verb "^all$" "any")
  (#set! space "url") (#set! key "/{}"))

; module.exports = (app) => app.get("/health", show): an untyped parameter is known only by its name.
((call_expression
   function: (member_expression object: (identifier) @receiver property: (_) @verb)
   arguments: (arguments
     . [(string) (template_string)] @key
     [(identifier) (member_expression) (call_expression) (arrow_function) (function_expression)] @value .)) @provide
  (#any-of? @verb "get" "post" "put" "patch" "delete" "head" "options" "all")
  (#match? @receiver "^(app|router|\\w+Router)$")
  (#match? @key "^.[/*]")
  (#not-comes-from? @receiver "axios" "supertest" "fastify" "hono" "koa-router" "@koa/router")
  (#replace! @verb "^all$" "any")
  (#set! space "url") (#set! key "/{}") (#set! likely))

; router.route("/:id")
((call_expression
   function: (member_expression object: (_) @receiver property: (_) @_method)
   arguments: (arguments . [(array (_) @key) (string) @key (template_string) @key (binary_expression) @key
                            (identifier) @key (member_expression) @key (regex) @key] .)) @group
  (#eq? @_method "route")
  (#set! space "url") (#set! key "/{}"))

; router.route("/:id").get(staffOnly, show)
((call_expression
   function: (member_expression object: (_) @receiver property: (_) @verb)
   arguments: (arguments (_) @value .)) @provide
  (#any-of? @verb "get" "post" "put" "patch" "delete" "head" "options")
  (#match? @receiver "[rR]oute")
  (#not-match? @value "^[\"'`]")
  (#comes-from? @receiver "express.route" "express.Router.route" "express.Express.route" "express.Application.route")
  (#spell! @verb)
  (#set! space "url"))
((call_expression
   function: (member_expression object: (call_expression) @receiver property: (_) @verb)
   arguments: (arguments (_) @value .)) @provide
  (#any-of? @verb "get" "post" "put" "patch" "delete" "head" "options")
  (#match? @receiver "^(app|router|\\w+Router)\\s*[.]route\\(")
  (#spell! @verb)
  (#set! space "url") (#set! likely))

; ---- Mounts. They matter only for what has routes, so they ask nothing.

; express.Router(). Its prefix is unknown, as a key that is no text is, until a mount replaces it.
([(call_expression function: (_) @_make arguments: (_) @key)
  (new_expression constructor: (_) @_make arguments: (_) @key)] @group
  (#match? @_make "^((express|require\\(.express.\\))[.])?Router$")
  (#set! space "url"))

; express(), whose prefix is none
((call_expression function: (identifier) @_make) @group (#eq? @_make "express") (#set! space "url"))

; app.use("/api", staffOnly, router)
((call_expression
   function: (member_expression object: (_) @receiver property: (_) @_method)
   arguments: (arguments
     . [(array [(string) (template_string)] @key) (string) @key (template_string) @key (binary_expression) @key
        (regex) @key]
     [(array (_) @value) (identifier) @value (member_expression) @value (call_expression) @value])) @mount
  (#eq? @_method "use")
  (#set! space "url") (#set! key "/{}") (#set! replaces))

; app.use(config.prefix, router). Only its name tells a path from middleware.
((call_expression
   function: (member_expression object: (_) @receiver property: (_) @_method)
   arguments: (arguments . [(identifier) (member_expression) (call_expression)] @key (_) @value)) @mount
  (#eq? @_method "use")
  (#match? @key "(?i:prefix|path|url|base|root|endpoint|api|mount|version|route)\\b|\\b[A-Z][A-Z_\\d]+\\b")
  (#set! space "url") (#set! key "/{}") (#set! replaces))

; app.use(router), app.use(staffOnly, router)
((call_expression
   function: (member_expression object: (_) @receiver property: (_) @_method)
   arguments: (arguments . [(identifier) (member_expression) (call_expression)] @value .)) @mount
  (#eq? @_method "use")
  (#spell! @key "")
  (#set! space "url") (#set! replaces))
((call_expression
   function: (member_expression object: (_) @receiver property: (_) @_method)
   arguments: (arguments . [(identifier) (member_expression) (call_expression)] @_first (_) @value)) @mount
  (#eq? @_method "use")
  (#not-match? @_first "(?i:prefix|path|url|base|root|endpoint|api|mount|version|route)\\b|\\b[A-Z][A-Z_\\d]+\\b")
  (#spell! @key "")
  (#set! space "url") (#set! replaces))

; const routes = [{ path: "/jars", route: jars }]; routes.forEach((one) => router.use(one.path, one.route))
((program
   (_ (variable_declarator
     name: (identifier) @_table
     value: (array (object (pair value: (string) @key) (pair value: [(identifier) (call_expression)] @value)) @mount)))
   [(expression_statement) (if_statement) (for_in_statement)] @_loop)
  (#match? @_loop "[.]use\\(")
  (#split! @_loop
    "(?s)(?:(?<_iterated>\\w+)[.]forEach|\\bof (?<_iterated[2]>\\w+)).*?(?<receiver>(?<word>\\w+))[.]use\\(")
  (#eq? @_table @_iterated)
  (#set! space "url") (#set! key "/{}") (#set! replaces))

; ---- A handler that is written in place is a symbol, named after its route.

((call_expression
   function: (member_expression property: (_) @_verb)
   arguments: (arguments
     . [(string) (template_string)] @_path
     [(arrow_function) @def.function @value (function_expression) @def.function @value
      (call_expression arguments: (arguments . [(arrow_function) (function_expression)] @def.function @value .))] .))
  (#any-of? @_verb "get" "post" "put" "patch" "delete" "head" "options" "all")
  (#match? @_path "^.[/*]")
  (#replace! @_path "^.|.$" "")
  (#inflect! @_verb "upper")
  (#spell! @name @_verb " " @_path))
((call_expression
   function: (member_expression object: (call_expression) @_route property: (_) @_verb)
   arguments: (arguments [(arrow_function) (function_expression)] @def.function @value .))
  (#any-of? @_verb "get" "post" "put" "patch" "delete" "head" "options")
  (#split! @_route "^[\\w.\\s]+[.]route\\(\\s*[\"'`](?<_path>[^\"'`]*)")
  (#inflect! @_verb "upper")
  (#spell! @name @_verb " " @_path))
