; A routes file. Each block is a group in three spaces: of URLs, of actions like "admin/kites#show", and of the names
; behind helpers like `kite_path`. Options are read from the text of the arguments. languages/rails.toml joins the keys.

; ---- Actions

((class name: (_) @_class body: (_ (method name: (_) @key) @provide))
  (#match? @_class "Controller$")
  (#spell! @key)
  (#set! path "controllers/(.*)_controller[.]rb$")
  (#set! key "{1}#{}")
  (#set! space "rails-action"))

; ---- namespace :admin, scope "/v1", module: :api, as: :v1

((call !receiver method: (_) @_method
   arguments: (argument_list . [(simple_symbol) (string)] @_name) @_arguments
   block: (_) @within) @group
  (#any-of? @_method "namespace")
  (#spell! @key @_name "|" @_arguments)
  (#replace! @key "(?s)^.*[|].*?\\bpath(?::| =>) *[\"':]([\\w/-]*).*|^[\"':]?([\\w/-]*).*" "$1$2")
  (#set! key "/{}")
  (#set! path "(^|/)config/routes")
  (#set! space "url"))
((call !receiver method: (_) @_method
   arguments: (argument_list . [(simple_symbol) (string)] @_name) @_arguments
   block: (_) @within) @group
  (#any-of? @_method "namespace")
  (#spell! @key @_name "|" @_arguments)
  (#replace! @key "(?s)^.*[|].*?\\bmodule(?::| =>) *[\"':]([\\w/-]*).*|^[\"':]?([\\w/-]*).*" "$1$2")
  (#set! key "{}/")
  (#set! path "(^|/)config/routes")
  (#set! space "rails-action"))
((call !receiver method: (_) @_method
   arguments: (argument_list . [(simple_symbol) (string)] @_name) @_arguments
   block: (_) @within) @group
  (#any-of? @_method "namespace")
  (#spell! @key @_name "|" @_arguments)
  (#replace! @key "(?s)^.*[|].*?\\bas(?::| =>) *[\"':]([\\w/-]*).*|^[\"':]?([\\w/-]*).*" "$1$2")
  (#set! key "{}_")
  (#set! path "(^|/)config/routes")
  (#set! space "rails-path"))
((call !receiver method: (_) @_method
   arguments: (argument_list . [(simple_symbol) (string)] @key)
   block: (_) @within) @group
  (#any-of? @_method "scope")
  (#set! key "/{}")
  (#set! path "(^|/)config/routes")
  (#set! space "url"))
((call !receiver method: (_) @_method
   arguments: (argument_list) @_arguments
   block: (_) @within) @group
  (#any-of? @_method "scope")
  (#split! @_arguments "\\bpath(?::| =>) *[\"':](?<key>[\\w/-]*)")
  (#set! key "/{}")
  (#set! path "(^|/)config/routes")
  (#set! space "url"))
((call !receiver method: (_) @_method
   arguments: (argument_list) @_arguments
   block: (_) @within) @group
  (#any-of? @_method "scope")
  (#split! @_arguments "\\bmodule(?::| =>) *[\"':](?<key>[\\w/-]*)")
  (#set! key "{}/")
  (#set! path "(^|/)config/routes")
  (#set! space "rails-action"))
((call !receiver method: (_) @_method
   arguments: (argument_list) @_arguments
   block: (_) @within) @group
  (#any-of? @_method "scope")
  (#split! @_arguments "\\bas(?::| =>) *[\"':](?<key>[\\w/-]*)")
  (#set! key "{}_")
  (#set! path "(^|/)config/routes")
  (#set! space "rails-path"))
((call !receiver method: (_) @_method
   arguments: (argument_list . [(simple_symbol) (string)] @key)
   block: (_) @within) @group
  (#any-of? @_method "controller")
  (#set! key "<{}>")
  (#set! path "(^|/)config/routes")
  (#set! space "rails-action"))

; ---- The block of resources :kites, or of resource :profile

((call !receiver method: (_) @_method
   arguments: (argument_list . [(simple_symbol) (string)] @_name) @_arguments
   block: (_) @within) @group
  (#any-of? @_method "resources")
  (#spell! @_path @_name "|" @_arguments)
  (#replace! @_path "(?s)^.*[|].*?\\bpath(?::| =>) *[\"':]([\\w/-]*).*|^[\"':]?([\\w/-]*).*" "$1$2")
  (#replace! @_name "\\W" "")
  (#inflect! @_name "singular")
  (#spell! @key "/" @_path "/<" @_name ">")
  (#set! path "(^|/)config/routes")
  (#set! space "url"))
((call !receiver method: (_) @_method
   arguments: (argument_list . [(simple_symbol) (string)] @_name) @_arguments
   block: (_) @within) @group
  (#any-of? @_method "resource")
  (#spell! @key @_name "|" @_arguments)
  (#replace! @key "(?s)^.*[|].*?\\bpath(?::| =>) *[\"':]([\\w/-]*).*|^[\"':]?([\\w/-]*).*" "$1$2")
  (#set! key "/{}")
  (#set! path "(^|/)config/routes")
  (#set! space "url"))
((call !receiver method: (_) @_method
   arguments: (argument_list . [(simple_symbol) (string)] @_name) @_arguments
   block: (_) @within) @group
  (#any-of? @_method "resources" "resource")
  (#inflect! @_name "plural")
  (#spell! @key @_name "|" @_arguments)
  (#replace! @key "(?s)^.*[|].*?\\bcontroller(?::| =>) *[\"':]([\\w/-]*).*|^[\"':]?([\\w/-]*).*" "$1$2")
  (#set! key "<{}>")
  (#set! path "(^|/)config/routes")
  (#set! space "rails-action"))
((call !receiver method: (_) @_method
   arguments: (argument_list . [(simple_symbol) (string)] @_name) @_arguments
   block: (_) @within) @group
  (#any-of? @_method "resources" "resource")
  (#spell! @_many @_name "|" @_arguments)
  (#replace! @_many "(?s)^.*[|].*?\\bas(?::| =>) *[\"':]([\\w/-]*).*|^[\"':]?([\\w/-]*).*" "$1$2")
  (#spell! @_one @_many)
  (#inflect! @_one "singular")
  (#spell! @key "<" @_one "|" @_many ">")
  (#set! path "(^|/)config/routes")
  (#set! space "rails-path"))

; member do ... end, and get :search, on: :collection
((call !receiver method: (_) @_method
   block: (_) @within) @group
  (#any-of? @_method "member" "collection")
  (#spell! @key "<" @_method ">")
  (#set! path "(^|/)config/routes")
  (#set! space "url"))
((call !receiver arguments: (argument_list (pair key: (_) @_option value: (simple_symbol) @key))) @group @within
  (#eq? @_option "on")
  (#set! key "<{}>")
  (#set! path "(^|/)config/routes")
  (#set! space "url"))
((call !receiver method: (_) @_method
   block: (_) @within) @group
  (#any-of? @_method "member" "collection")
  (#spell! @key "<" @_method ">")
  (#set! path "(^|/)config/routes")
  (#set! space "rails-path"))
((call !receiver arguments: (argument_list (pair key: (_) @_option value: (simple_symbol) @key))) @group @within
  (#eq? @_option "on")
  (#set! key "<{}>")
  (#set! path "(^|/)config/routes")
  (#set! space "rails-path"))

; ---- The routes of resources :kites, only: [:index, :show]

((call !receiver method: (_) @_method arguments: (argument_list (simple_symbol) @_name) @_arguments) @provide
  (#eq? @_method "resources")
  (#spell! @_rows @_name)
  (#spell! @_rows
    "GET,index,;POST,create,;GET,new,/new;GET,edit,/:id/edit;GET,show,/:id;"
    "PATCH PUT,update,/:id;DELETE,destroy,/:id")
  (#split! @_rows "(?<verb>[A-Z ]+),(?<_action>\\w+),(?<_ending>[^;]*)")
  (#spell! @_only @_action " " @_arguments)
  (#replace! @_only "(?s) .*\\bonly(?::| =>) *(:\\w+|(?:%i)?[\\[(][^\\])]*).*" " $1|")
  (#replace! @_only "^(\\w+) [^|]*$" "$1 $1")
  (#replace! @_only "\\s+" " ")
  (#match? @_only
    "^(index .*index|create .*create|new .*new|edit .*edit|show .*show|update .*update|destroy .*destroy)")
  (#spell! @_except @_action " " @_arguments)
  (#replace! @_except "(?s) .*\\bexcept(?::| =>) *(:\\w+|(?:%i)?[\\[(][^\\])]*).*| .*" " $1")
  (#replace! @_except "\\s+" " ")
  (#not-match? @_except
    "^(index .*index|create .*create|new .*new|edit .*edit|show .*show|update .*update|destroy .*destroy)")
  (#spell! @_controller @_name "|" @_arguments)
  (#replace! @_controller "(?s)^.*[|].*?\\bcontroller(?::| =>) *[\"':]([\\w/-]*).*|^[\"':]?([\\w/-]*).*" "$1$2")
  (#spell! @value @_controller "#" @_action)
  (#spell! @_path @_name "|" @_arguments)
  (#replace! @_path "(?s)^.*[|].*?\\bpath(?::| =>) *[\"':]([\\w/-]*).*|^[\"':]?([\\w/-]*).*" "$1$2")
  (#spell! @key "/" @_path @_ending)
  (#set! through "rails-action")
  (#set! path "(^|/)config/routes")
  (#set! space "url"))
((call !receiver method: (_) @_method arguments: (argument_list (simple_symbol) @_name) @_arguments) @provide
  (#eq? @_method "resource")
  (#spell! @_rows @_name)
  (#spell! @_rows
    "POST,create,;GET,new,/new;GET,edit,/edit;GET,show,;PATCH PUT,update,;DELETE,destroy,")
  (#split! @_rows "(?<verb>[A-Z ]+),(?<_action>\\w+),(?<_ending>[^;]*)")
  (#spell! @_only @_action " " @_arguments)
  (#replace! @_only "(?s) .*\\bonly(?::| =>) *(:\\w+|(?:%i)?[\\[(][^\\])]*).*" " $1|")
  (#replace! @_only "^(\\w+) [^|]*$" "$1 $1")
  (#replace! @_only "\\s+" " ")
  (#match? @_only
    "^(index .*index|create .*create|new .*new|edit .*edit|show .*show|update .*update|destroy .*destroy)")
  (#spell! @_except @_action " " @_arguments)
  (#replace! @_except "(?s) .*\\bexcept(?::| =>) *(:\\w+|(?:%i)?[\\[(][^\\])]*).*| .*" " $1")
  (#replace! @_except "\\s+" " ")
  (#not-match? @_except
    "^(index .*index|create .*create|new .*new|edit .*edit|show .*show|update .*update|destroy .*destroy)")
  (#spell! @_plural @_name)
  (#inflect! @_plural "plural")
  (#spell! @_controller @_plural "|" @_arguments)
  (#replace! @_controller "(?s)^.*[|].*?\\bcontroller(?::| =>) *[\"':]([\\w/-]*).*|^[\"':]?([\\w/-]*).*" "$1$2")
  (#spell! @value @_controller "#" @_action)
  (#spell! @_path @_name "|" @_arguments)
  (#replace! @_path "(?s)^.*[|].*?\\bpath(?::| =>) *[\"':]([\\w/-]*).*|^[\"':]?([\\w/-]*).*" "$1$2")
  (#spell! @key "/" @_path @_ending)
  (#set! through "rails-action")
  (#set! path "(^|/)config/routes")
  (#set! space "url"))
((call !receiver method: (_) @_method arguments: (argument_list (simple_symbol) @_name) @_arguments) @provide
  (#eq? @_method "resources")
  (#spell! @_rows @_name)
  (#spell! @_rows
    "GET,index,many;POST,create,many;GET,new,<new>;GET,edit,<edit>;GET,show,;PATCH PUT,update,;DELETE,destroy,")
  (#split! @_rows "(?<verb>[A-Z ]+),(?<_action>\\w+),(?<_ending>[^;]*)")
  (#spell! @_only @_action " " @_arguments)
  (#replace! @_only "(?s) .*\\bonly(?::| =>) *(:\\w+|(?:%i)?[\\[(][^\\])]*).*" " $1|")
  (#replace! @_only "^(\\w+) [^|]*$" "$1 $1")
  (#replace! @_only "\\s+" " ")
  (#match? @_only
    "^(index .*index|create .*create|new .*new|edit .*edit|show .*show|update .*update|destroy .*destroy)")
  (#spell! @_except @_action " " @_arguments)
  (#replace! @_except "(?s) .*\\bexcept(?::| =>) *(:\\w+|(?:%i)?[\\[(][^\\])]*).*| .*" " $1")
  (#replace! @_except "\\s+" " ")
  (#not-match? @_except
    "^(index .*index|create .*create|new .*new|edit .*edit|show .*show|update .*update|destroy .*destroy)")
  (#spell! @_controller @_name "|" @_arguments)
  (#replace! @_controller "(?s)^.*[|].*?\\bcontroller(?::| =>) *[\"':]([\\w/-]*).*|^[\"':]?([\\w/-]*).*" "$1$2")
  (#spell! @value @_controller "#" @_action)
  (#spell! @_many @_name "|" @_arguments)
  (#replace! @_many "(?s)^.*[|].*?\\bas(?::| =>) *[\"':]([\\w/-]*).*|^[\"':]?([\\w/-]*).*" "$1$2")
  (#spell! @_one @_many)
  (#inflect! @_one "singular")
  (#spell! @key @_ending @_one "|" @_many)
  (#replace! @key "^many.*[|]|[|].*" "")
  (#set! through "rails-action")
  (#set! path "(^|/)config/routes")
  (#set! space "rails-path"))
((call !receiver method: (_) @_method arguments: (argument_list (simple_symbol) @_name) @_arguments) @provide
  (#eq? @_method "resource")
  (#spell! @_rows @_name)
  (#spell! @_rows
    "POST,create,;GET,new,<new>;GET,edit,<edit>;GET,show,;PATCH PUT,update,;DELETE,destroy,")
  (#split! @_rows "(?<verb>[A-Z ]+),(?<_action>\\w+),(?<_ending>[^;]*)")
  (#spell! @_only @_action " " @_arguments)
  (#replace! @_only "(?s) .*\\bonly(?::| =>) *(:\\w+|(?:%i)?[\\[(][^\\])]*).*" " $1|")
  (#replace! @_only "^(\\w+) [^|]*$" "$1 $1")
  (#replace! @_only "\\s+" " ")
  (#match? @_only
    "^(index .*index|create .*create|new .*new|edit .*edit|show .*show|update .*update|destroy .*destroy)")
  (#spell! @_except @_action " " @_arguments)
  (#replace! @_except "(?s) .*\\bexcept(?::| =>) *(:\\w+|(?:%i)?[\\[(][^\\])]*).*| .*" " $1")
  (#replace! @_except "\\s+" " ")
  (#not-match? @_except
    "^(index .*index|create .*create|new .*new|edit .*edit|show .*show|update .*update|destroy .*destroy)")
  (#spell! @_plural @_name)
  (#inflect! @_plural "plural")
  (#spell! @_controller @_plural "|" @_arguments)
  (#replace! @_controller "(?s)^.*[|].*?\\bcontroller(?::| =>) *[\"':]([\\w/-]*).*|^[\"':]?([\\w/-]*).*" "$1$2")
  (#spell! @value @_controller "#" @_action)
  (#spell! @_one @_name "|" @_arguments)
  (#replace! @_one "(?s)^.*[|].*?\\bas(?::| =>) *[\"':]([\\w/-]*).*|^[\"':]?([\\w/-]*).*" "$1$2")
  (#spell! @key @_ending @_one)
  (#set! through "rails-action")
  (#set! path "(^|/)config/routes")
  (#set! space "rails-path"))

; ---- get "/hours", to: "pages#hours"; post "/up" => "stories#upvote"; post :launch; get "pages/about"

((call !receiver method: (_) @verb
   arguments: (argument_list . [(string) @key (simple_symbol) @key (pair key: (string) @key)]) @_arguments) @provide
  (#any-of? @verb "get" "post" "put" "patch" "delete" "options" "match")
  (#not-match? @_arguments "redirect|->|\\b(proc|lambda)\\b")
  (#spell! @value @_arguments)
  (#replace! @value "(?s)^.*?[\"']([\\w/]*#\\w+)[\"'].*" "=$1")
  (#replace! @value "(?s)^[^=].*\\bcontroller: *[\"':]([\\w/]+).*\\baction: *[\"':](\\w+).*" "=$1#$2")
  (#replace! @value "(?s)^[^=].*\\baction(?::| =>) *[\"':](\\w+).*" "=#$1")
  (#replace! @value "(?s)^[(]?[\"':]/?(?:([\\w/]+)/)?(\\w+)(?:[\"', )].*)?$" "=$1#$2")
  (#match? @value "^=")
  (#replace! @value "^=" "")
  (#spell! @verb @verb "|" @_arguments)
  (#replace! @verb "(?s)^match[|].*\\bvia(?::| =>) *(:\\w+|(?:%i)?\\[[^\\]]*).*|[|].*" " $1")
  (#replace! @verb "%i|\\W|\\ball\\b|\\bmatch\\b" " ")
  (#set! key "/{}")
  (#set! through "rails-action")
  (#set! path "(^|/)config/routes")
  (#set! space "url"))

; A redirect or a lambda has no action.
((call !receiver method: (_) @verb
   arguments: (argument_list . [(string) @key (simple_symbol) @key (pair key: (string) @key)]) @_arguments) @provide
  (#any-of? @verb "get" "post" "put" "patch" "delete" "options" "match")
  (#match? @_arguments "redirect|->|\\b(proc|lambda)\\b")
  (#spell! @verb @verb "|" @_arguments)
  (#replace! @verb "(?s)^match[|].*\\bvia(?::| =>) *(:\\w+|(?:%i)?\\[[^\\]]*).*|[|].*" " $1")
  (#replace! @verb "%i|\\W|\\ball\\b|\\bmatch\\b" " ")
  (#spell! @value @_arguments)
  (#set! key "/{}")
  (#set! path "(^|/)config/routes")
  (#set! space "url"))

; Its name is that of `as:`, or else its path, if that is only words.
((call !receiver method: (_) @verb
   arguments: (argument_list . [(string) @_path (simple_symbol) @_path (pair key: (string) @_path)]) @_arguments) @provide
  (#any-of? @verb "get" "post" "put" "patch" "delete" "options" "match")
  (#not-match? @_arguments "redirect|->|\\b(proc|lambda)\\b")
  (#spell! @value @_arguments)
  (#replace! @value "(?s)^.*?[\"']([\\w/]*#\\w+)[\"'].*" "=$1")
  (#replace! @value "(?s)^[^=].*\\bcontroller: *[\"':]([\\w/]+).*\\baction: *[\"':](\\w+).*" "=$1#$2")
  (#replace! @value "(?s)^[^=].*\\baction(?::| =>) *[\"':](\\w+).*" "=#$1")
  (#replace! @value "(?s)^[(]?[\"':]/?(?:([\\w/]+)/)?(\\w+)(?:[\"', )].*)?$" "=$1#$2")
  (#match? @value "^=")
  (#replace! @value "^=" "")
  (#spell! @key @_path "|" @_arguments)
  (#replace! @key "(?s)^.*[|].*?\\bas(?::| =>) *[\"':]([\\w/-]*).*|^[\"':]/?([\\w/-]+)[\"']?[|].*" "$1$2")
  (#not-match? @key "[|]")
  (#replace! @key "[/-]" "_")
  (#spell! @verb "")
  (#set! through "rails-action")
  (#set! path "(^|/)config/routes")
  (#set! space "rails-path"))

; root "pages#home"
((call !receiver method: (_) @_method arguments: (_) @_arguments) @provide
  (#eq? @_method "root")
  (#split! @_arguments "[\"'](?<value>[\\w/]+#\\w+)")
  (#set! key "/")
  (#set! verb "GET")
  (#set! through "rails-action")
  (#set! path "(^|/)config/routes")
  (#set! space "url"))
((call !receiver method: (_) @_method arguments: (_) @_arguments) @provide
  (#eq? @_method "root")
  (#split! @_arguments "[\"'](?<value>[\\w/]+#\\w+)")
  (#set! key "root")
  (#set! through "rails-action")
  (#set! path "(^|/)config/routes")
  (#set! space "rails-path"))

; ---- Requests

; kite_path(kite) asks for a page, unless a test says otherwise: delete kite_path(kite)
((identifier) @require @_helper
  (#match? @_helper "._(path|url)$")
  (#split! @_helper "^(?<key>.*)_(?:path|url)$")
  (#set! verb "GET")
  (#set! optional)
  (#set! kind "str")
  (#set! space "rails-path"))
((call !receiver method: (_) @verb
   arguments: (argument_list . [(identifier) @require (call !receiver method: (identifier) @require)]))
  (#any-of? @verb "post" "put" "patch" "delete")
  (#split! @require "^(?<key>.*)_(?:path|url)$")
  (#spell! @verb)
  (#set! verb "GET")
  (#set! optional)
  (#set! kind "str")
  (#set! space "rails-path"))

; get "/kites/#{kite.id}"
((call !receiver method: (_) @verb arguments: (argument_list . (string) @key)) @require
  (#any-of? @verb "get" "post" "put" "patch" "delete" "visit")
  (#replace! @verb "visit" "get")
  (#set! path "(^|/)(spec|test)/")
  (#set! kind "call")
  (#set! space "url"))

; get :show, in the test of a controller
((call !receiver method: (_) @_method arguments: (argument_list . (simple_symbol) @key)) @require
  (#any-of? @_method "get" "post" "put" "patch" "delete")
  (#set! path "(?:spec|test)/controllers/(.*)_controller_(?:spec|test)[.]rb$")
  (#set! key "{1}#{}")
  (#set! optional)
  (#set! kind "call")
  (#set! space "rails-action"))
