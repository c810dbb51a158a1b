; Helpers, and the templates that are rendered.

; A view sees the methods of every helper.
((module name: (_) @_module body: (_ (method) @global)) (#match? @_module "Helper$"))

; helper_method :current_user, also in the `included` block of a concern
((body_statement
   [(call !receiver method: (_) @_method arguments: (argument_list (simple_symbol) @_symbol))
    (call block: (_ body: (_ (call !receiver method: (_) @_method arguments: (_ (simple_symbol) @_symbol)))))]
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

; render "stories/form", render template: "stories/new", and Turbo's broadcast_append_to :feed, partial: "stories/row"
((call method: (_) @_method
   arguments: (argument_list [(pair key: (_) @_option value: [(string) (simple_symbol)] @key) (string) @key])) @require
  (#match? @key "^[\"'][\\w/#{}]+/")
  (#spell! @_form @_method " " @_option)
  (#match? @_form "^(render(_to_string)?|partial!) (:?(template|layout))?$| :?partial$")
  (#set! all)
  (#set! optional)
  (#set! kind "call")
  (#set! space "rails-view"))

; render partial: "form" and render :new look in the folder of the view or the controller.
((call method: (_) @_method
   arguments: (argument_list
     [(pair key: (_) @_option value: [(string) (simple_symbol)] @key) (string) @key (simple_symbol) @key])) @require
  (#not-match? @key "/")
  (#spell! @_form @_method " " @_option)
  (#match? @_form "^render(_to_string)? (:?(template|action|layout))?$| :?partial$")
  (#set! path "(?:views/(.*)/[^/]*|controllers/(.*)_controller[.]rb)$")
  (#set! key "{1}{2}/{}")
  (#set! all)
  (#set! optional)
  (#set! kind "call")
  (#set! space "rails-view"))

; render @stories and render story.comments take the partial of the model, which the name suggests.
((call !receiver method: (_) @_method
   arguments: (argument_list . [(instance_variable) @_one (identifier) @_one (call method: (_) @_one)])) @require
  (#eq? @_method "render")
  (#replace! @_one "^@" "")
  (#inflect! @_one "singular")
  (#spell! @key @_one)
  (#inflect! @key "plural")
  (#spell! @key @key "/" @_one)
  (#set! all)
  (#set! likely)
  (#set! optional)
  (#set! kind "call")
  (#set! space "rails-view"))

; layout "admin", and render layout: "admin" in a controller
([(call !receiver method: (_) @_word arguments: (argument_list . (string) @key))
  (pair key: (_) @_word value: (string) @key)] @require
  (#eq? @_word "layout")
  (#set! key "layouts/{}")
  (#set! all)
  (#set! optional)
  (#set! kind "call")
  (#set! space "rails-view"))
