; Helpers, and the templates that are rendered.

; A view sees the methods of every helper.
((module name: (_) @_module body: (_ (method) @global)) (#match? @_module "Helper$"))

; helper_method :current_user
((body_statement
   (call !receiver method: (_) @_method arguments: (argument_list (simple_symbol) @_symbol))
   (method name: (_) @_name) @global)
  (#eq? @_method "helper_method")
  (#replace! @_symbol "^:" "")
  (#eq? @_symbol @_name))

; A view has the instance variables of the controller or mailer that its folder is named after.
((class name: (_) @_class) @provide
  (#match? @_class "(Controller|Mailer)$")
  (#set! path "(?:controllers/(.*)_controller|mailers/(.*))[.]rb$")
  (#set! key "{1}{2}")
  (#set! space "rails-controller"))

; An action renders the template of its name.
((class name: (_) @_class body: (_ (method name: (_) @key) @require))
  (#match? @_class "(Controller|Mailer)$")
  (#spell! @key)
  (#set! path "(?:controllers/(.*)_controller|mailers/(.*))[.]rb$")
  (#set! key "{1}{2}/{}")
  (#set! all)
  (#set! likely)
  (#set! optional)
  (#set! kind "call")
  (#set! space "rails-view"))

; render "stories/form", render partial: "form", render :new
((call method: (_) @_method
   arguments: (argument_list . [(pair key: (_) @_option value: [(string) (simple_symbol)] @key) (string) @key]))
  @require
  (#any-of? @_method "render" "render_to_string")
  (#match? @_option "^:?(partial|template|layout)$")
  (#match? @key "/")
  (#set! all)
  (#set! optional)
  (#set! kind "call")
  (#set! space "rails-view"))
((call method: (_) @_method
   arguments: (argument_list
     . [(pair key: (_) @_option value: [(string) (simple_symbol)] @key) (string) @key (simple_symbol) @key])) @require
  (#any-of? @_method "render" "render_to_string")
  (#match? @_option "^:?(partial|template|action|layout)$")
  (#not-match? @key "/")
  (#set! path "(?:views/(.*)/[^/]*|controllers/(.*)_controller[.]rb)$")
  (#set! key "{1}{2}/{}")
  (#set! all)
  (#set! optional)
  (#set! kind "call")
  (#set! space "rails-view"))
