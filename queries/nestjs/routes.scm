; A route is the global prefix, its module's path, its controller's and its own.

; @Get(":id"), @Post(["a", "b"])
((decorator (call_expression
   function: (identifier) @verb @_decorator
   arguments: (arguments . [(array (_) @key) (string) @key (template_string) @key (binary_expression) @key
                            (identifier) @key (member_expression) @key (call_expression) @key]?))) @provide @entry
  (#any-of? @verb "Get" "Post" "Put" "Patch" "Delete" "Head" "Options" "Search" "All" "Sse")
  (#comes-from? @_decorator "@nestjs/common")
  (#replace! @verb "^All$" "Any")
  (#replace! @verb "^Sse$" "Get")
  (#set! space "url") (#set! key "/{}"))

; @Controller("jars"), @Controller(["jars", "pots"]), @Controller({ path: "jars" })
([(export_statement (decorator (call_expression function: (_) @_decorator arguments: (arguments . [
     (array (_) @key) (string) @key (template_string) @key (binary_expression) @key (identifier) @key
     (member_expression) @key (call_expression) @key])) @group)
   (class_declaration body: (_) @within))
  (class_declaration (decorator (call_expression function: (_) @_decorator arguments: (arguments . [
     (array (_) @key) (string) @key (template_string) @key (binary_expression) @key (identifier) @key
     (member_expression) @key (call_expression) @key])) @group)
   body: (_) @within)]
  (#resolves-to? @_decorator "@nestjs/common.Controller")
  (#set! space "url") (#set! key "/{}"))
([(export_statement (decorator (call_expression function: (_) @_decorator arguments: (arguments (object
     (pair key: (_) @_option value: [(array (_) @key) (string) @key (template_string) @key (identifier) @key
                                     (member_expression) @key])))) @group)
   (class_declaration body: (_) @within))
  (class_declaration (decorator (call_expression function: (_) @_decorator arguments: (arguments (object
     (pair key: (_) @_option value: [(array (_) @key) (string) @key (template_string) @key (identifier) @key
                                     (member_expression) @key])))) @group)
   body: (_) @within)]
  (#eq? @_option "path")
  (#resolves-to? @_decorator "@nestjs/common.Controller")
  (#set! space "url") (#set! key "/{}"))

; ---- Versions stand before a module's path. Each leaves a token, and the pack's settings keep the innermost.

; @Controller({ version: "1" })
((export_statement (decorator (call_expression function: (_) @_decorator arguments: (arguments (object
   (pair key: (_) @_option value: (_) @_versions) @group))))) @within
  (#eq? @_option "version")
  (#resolves-to? @_decorator "@nestjs/common.Controller")
  (#split! @_versions "['\"](?<key>[^'\"]+)['\"]|(?<key[2]>VERSION_NEUTRAL)")
  (#set! space "url") (#set! key "<version {}>") (#set! outermost))

; @Version("2"), among the decorators of a method
((class_body (decorator)+ @within . (method_definition))
  (#split! @within "^@Version[(](?<group>[^()]*)[)]")
  (#split! @group "['\"](?<key>[^'\"]+)['\"]|(?<key[2]>VERSION_NEUTRAL)")
  (#set! space "url") (#set! key "<version {}>") (#set! outermost))

; app.enableVersioning({ defaultVersion: "1" }). Only a pack's first global mount counts, so this one has the prefix
; too, if that is a string or a constant of the same block.
((_ (_ (variable_declarator name: (_) @_constant value: (string) @_text))
    (_ (call_expression function: (member_expression property: (_) @_method) arguments: (_ . (_) @_prefix)) @mount))
  @_block
  (#eq? @_method "setGlobalPrefix")
  (#eq? @_constant @_prefix)
  (#split! @_block "enableVersioning[(](?<_options>[^()]*)[)]")
  (#replace! @_text "^.|.$" "")
  (#spell! @key @_text "<versioning " @_options ">")
  (#set! space "url"))
((_ (_ (call_expression
      function: (member_expression property: (_) @_method)
      arguments: (_ . (string (_) @_text))) @mount)) @_block
  (#eq? @_method "setGlobalPrefix")
  (#split! @_block "enableVersioning[(](?<_options>[^()]*)[)]")
  (#spell! @key @_text "<versioning " @_options ">")
  (#set! space "url"))
((_ (_ (call_expression function: (member_expression property: (_) @_method) arguments: (_) @key) @mount)) @_block
  (#eq? @_method "enableVersioning")
  (#not-match? @_block "setGlobalPrefix")
  (#spell! @key)
  (#set! space "url") (#set! key "<versioning {}>"))

; ---- Prefixes

; app.setGlobalPrefix("api")
((call_expression function: (member_expression property: (_) @_method) arguments: (arguments . (_) @key)) @mount
  (#eq? @_method "setGlobalPrefix")
  (#set! space "url") (#set! key "/{}"))

; @Module({ controllers: [JarsController] })
((decorator (call_expression arguments: (arguments (object
   (pair key: (_) @_option value: (array (identifier) @value @mount))))))
  (#eq? @_option "controllers")
  (#set! space "url"))

; RouterModule.register([{ path: "admin", module: AdminModule, children: [...] }])
((object (pair key: (_) @_path value: (_) @key) (pair key: (_) @_module value: (identifier) @value)) @mount
  (#eq? @_path "path")
  (#eq? @_module "module")
  (#set! space "url") (#set! key "/{}"))
((object (pair key: (_) @_path value: (_) @key) (pair key: (_) @_children value: (array) @within @group))
  (#eq? @_path "path")
  (#eq? @_children "children")
  (#set! space "url") (#set! key "/{}"))
((pair key: (_) @_children value: (array (identifier) @value @mount))
  (#eq? @_children "children")
  (#set! space "url"))
