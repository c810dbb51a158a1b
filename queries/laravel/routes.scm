; Route files, and the requests that tests and views make.

; Route::get('/tents/{tent}', [TentController::class, 'show'])
([(scoped_call_expression name: (_) @verb
     arguments: (arguments . (argument (_) @key) . (argument 
       (array_creation_expression (array_element_initializer (_ . (string_content) @value .)) .)) .))
   (member_call_expression name: (_) @verb
     arguments: (arguments . (argument (_) @key) . (argument 
       (array_creation_expression (array_element_initializer (_ . (string_content) @value .)) .)) .))] @provide
  (#any-of? @verb "get" "post" "put" "patch" "delete" "options" "any")
  (#match? @provide "^\\\\?(\\w+\\\\)*Route::|^[$]router->")
  (#spell! @verb)
  (#set! key "/{}")
  (#set! space "url"))

; Route::post('me', LoginController::class)
([(scoped_call_expression name: (_) @verb
     arguments: (arguments . (argument (_) @key) . (argument (class_constant_access_expression . (_) @_class (name) @_end)) .))
   (member_call_expression name: (_) @verb
     arguments: (arguments . (argument (_) @key) . (argument (class_constant_access_expression . (_) @_class (name) @_end)) .))] @provide
  (#any-of? @verb "get" "post" "put" "patch" "delete" "options" "any")
  (#match? @provide "^\\\\?(\\w+\\\\)*Route::|^[$]router->")
  (#spell! @verb)
  (#spell! @value @_end)
  (#spell! @value "__invoke")
  (#set! key "/{}")
  (#set! space "url"))
((arguments (argument (class_constant_access_expression . (_) @receiver (name) @member)) .) @_arguments
  (#match? @receiver "Controller$|Action$")
  (#match? @_arguments "^[(]\\s*['\"]")
  (#spell! @member "__invoke")
  (#spell! @space.function @member))

; Route::post('/pitch', 'App\Http\Controllers\TentController@pitch'), or 'pitch' in Route::controller(...)->group(...)
([(scoped_call_expression name: (_) @verb
     arguments: (arguments . (argument (_) @key) . (argument (string) @value) .))
   (member_call_expression name: (_) @verb
     arguments: (arguments . (argument (_) @key) . (argument (string) @value) .))] @provide
  (#any-of? @verb "get" "post" "put" "patch" "delete" "options" "any")
  (#match? @provide "^\\\\?(\\w+\\\\)*Route::|^[$]router->")
  (#spell! @verb)
  (#replace! @value "^.\\\\*(App\\\\+Http\\\\+Controllers\\\\+)?|.$" "")
  (#replace! @value "\\\\+" "/")
  (#set! through "laravel-action")
  (#set! key "/{}")
  (#set! space "url"))
((class_declaration name: (_) @_class body: (_ (method_declaration name: (_) @key) @provide))
  (#match? @_class "Controller$")
  (#spell! @key)
  (#set! path "Controllers/(.*)[.]php$")
  (#set! key "{1}@{}")
  (#set! space "laravel-action"))
((member_call_expression object: (_) @_chain name: (_) @_method arguments: (arguments (argument (_) @within))) @group
  (#eq? @_method "group")
  (#split! @_chain "\\bcontroller[(](?<key>\\w+)::class")
  (#set! key "{}@")
  (#set! space "laravel-action"))

; A handler that is written in place is a symbol, named after its route.
([(scoped_call_expression name: (_) @verb
     arguments: (arguments . (argument (_) @key) . (argument [(anonymous_function) (arrow_function)] @value) .))
   (member_call_expression name: (_) @verb
     arguments: (arguments . (argument (_) @key) . (argument [(anonymous_function) (arrow_function)] @value) .))] @provide
  (#any-of? @verb "get" "post" "put" "patch" "delete" "options" "any")
  (#match? @provide "^\\\\?(\\w+\\\\)*Route::|^[$]router->")
  (#spell! @verb)
  (#set! key "/{}")
  (#set! space "url"))
((scoped_call_expression scope: (_) @_facade name: (_) @_method
   arguments: (arguments
     . (argument (_ . (string_content) @_url)) . (argument [(anonymous_function) (arrow_function)] @def.function @value)))
  (#eq? @_facade "Route")
  (#any-of? @_method "get" "post" "put" "patch" "delete" "options" "any")
  (#inflect! @_method "upper")
  (#spell! @name @_method " " @_url))

; Route::match(['get', 'post'], '/tents', [TentController::class, 'index'])
((scoped_call_expression scope: (_) @_facade name: (_) @_method
   arguments: (arguments . (argument) @verb . (argument (_) @key)
     . (argument [(array_creation_expression (_ (_ . (string_content) @value .)) .) (_) @value]))) @provide
  (#eq? @_facade "Route")
  (#eq? @_method "match")
  (#replace! @verb "\\W+" " ")
  (#set! key "/{}")
  (#set! space "url"))

; Route::view('/about', 'pages.about')
((scoped_call_expression scope: (_) @_facade name: (_) @_method
   arguments: (arguments . (argument (_) @key) . (argument (_ . (string_content) @value .)))) @provide
  (#eq? @_facade "Route")
  (#eq? @_method "view")
  (#replace! @value "[.]" "/")
  (#set! key "/{}")
  (#set! verb "GET")
  (#set! through "laravel-view")
  (#set! space "url"))

; The actions of a resource, as members of its controller. The patterns below take these pieces as their values: with a
; @receiver of their own, their routes would belong to the class, and not to the groups around them.
((expression_statement) @_statement
  (#match? @_statement "^Route::(\\w+[(][^()]*[)]\\s*->)*(apiR|r)esource[(]")
  (#split! @_statement "esource[(]\\s*['\"][^'\"]+['\"],\\s*(?<receiver>(?<ref.ref>(?<space.type>\\w+)))::class")
  (#spell! @_actions @receiver)
  (#spell! @_actions "index store create edit show update destroy")
  (#split! @_actions "(?<_action>\\w+)")
  (#spell! @_only @_action " " @_statement)
  (#replace! @_only "\\s+" " ")
  (#not-match? @_only "^(create|edit) .*apiResource")
  (#replace! @_only " .*\\bonly(?:[(]|['\"] *=>)([^)\\]]*).*" " $1|")
  (#replace! @_only "^(\\w+) [^|]*$" "$1 $1")
  (#match? @_only
    "^(index .*index|create .*create|store .*store|edit .*edit|show .*show|update .*update|destroy .*destroy)")
  (#spell! @_except @_action " " @_statement)
  (#replace! @_except "\\s+" " ")
  (#replace! @_except " .*\\bexcept(?:[(]|['\"] *=>)([^)\\]]*).*| .*" " $1")
  (#not-match? @_except
    "^(index .*index|create .*create|store .*store|edit .*edit|show .*show|update .*update|destroy .*destroy)")
  (#spell! @member @_action))

; Route::apiResource('albums.songs', AlbumSongController::class)->except('update')
((expression_statement) @provide
  (#match? @provide "^Route::(\\w+[(][^()]*[)]\\s*->)*(apiR|r)esource[(]")
  (#split! @provide "esource[(]\\s*['\"](?<_name>[^'\"]+)['\"],\\s*(?<_class>\\w+)::class")
  (#spell! @_rows @_name)
  (#spell! @_rows
    "GET,index,;POST,store,;GET,create,/create;GET,edit,/<id>/edit;GET,show,/<id>;"
    "PUT PATCH,update,/<id>;DELETE,destroy,/<id>")
  (#split! @_rows "(?<verb>[A-Z ]+),(?<_action>\\w+),(?<_ending>[^;]*)")
  (#spell! @_only @_action " " @provide)
  (#replace! @_only "\\s+" " ")
  (#not-match? @_only "^(create|edit) .*apiResource")
  (#replace! @_only " .*\\bonly(?:[(]|['\"] *=>)([^)\\]]*).*" " $1|")
  (#replace! @_only "^(\\w+) [^|]*$" "$1 $1")
  (#match? @_only
    "^(index .*index|create .*create|store .*store|edit .*edit|show .*show|update .*update|destroy .*destroy)")
  (#spell! @_except @_action " " @provide)
  (#replace! @_except "\\s+" " ")
  (#replace! @_except " .*\\bexcept(?:[(]|['\"] *=>)([^)\\]]*).*| .*" " $1")
  (#not-match? @_except
    "^(index .*index|create .*create|store .*store|edit .*edit|show .*show|update .*update|destroy .*destroy)")
  (#spell! @value @_class)
  (#spell! @value @_action)
  (#spell! @_one @_name)
  (#replace! @_one "^.*[./]" "")
  (#inflect! @_one "snake" "singular")
  (#replace! @_name "([\\w-]+?)s?[.]" "${1}s/{$1}/")
  (#spell! @key "/" @_name @_ending "|" @_one)
  (#replace! @key "<id>(.*)[|](.*)" "{$2}$1")
  (#replace! @key "[|].*" "")
  (#set! space "url"))
((expression_statement) @provide
  (#match? @provide "^Route::(\\w+[(][^()]*[)]\\s*->)*(apiR|r)esource[(]")
  (#split! @provide "esource[(]\\s*['\"](?<_name>[^'\"]+)['\"],\\s*(?<_class>\\w+)::class")
  (#spell! @_rows @_name)
  (#spell! @_rows
    "GET,index,;POST,store,;GET,create,/create;GET,edit,/<id>/edit;GET,show,/<id>;"
    "PUT PATCH,update,/<id>;DELETE,destroy,/<id>")
  (#split! @_rows "(?<verb>[A-Z ]+),(?<_action>\\w+),(?<_ending>[^;]*)")
  (#spell! @_only @_action " " @provide)
  (#replace! @_only "\\s+" " ")
  (#not-match? @_only "^(create|edit) .*apiResource")
  (#replace! @_only " .*\\bonly(?:[(]|['\"] *=>)([^)\\]]*).*" " $1|")
  (#replace! @_only "^(\\w+) [^|]*$" "$1 $1")
  (#match? @_only
    "^(index .*index|create .*create|store .*store|edit .*edit|show .*show|update .*update|destroy .*destroy)")
  (#spell! @_except @_action " " @provide)
  (#replace! @_except "\\s+" " ")
  (#replace! @_except " .*\\bexcept(?:[(]|['\"] *=>)([^)\\]]*).*| .*" " $1")
  (#not-match? @_except
    "^(index .*index|create .*create|store .*store|edit .*edit|show .*show|update .*update|destroy .*destroy)")
  (#spell! @value @_class)
  (#spell! @value @_action)
  (#spell! @key @_name "." @_action)
  (#set! space "laravel-name"))

; ---- Groups: Route::prefix('staff')->name('staff.')->group(...), Route::group(['prefix' => 'staff'], ...)

([(scoped_call_expression name: (_) @_method
     arguments: (arguments (argument [(anonymous_function) (arrow_function)] @within) .))
   (member_call_expression name: (_) @_method
     arguments: (arguments (argument [(anonymous_function) (arrow_function)] @within) .))] @group
  (#eq? @_method "group")
  (#match? @group "^\\\\?(\\w+\\\\)*Route::|^[$]router->")
  (#spell! @key @group)
  (#replace! @key "(?s)\\b(function|fn) *[(].*" "")
  (#replace! @key "(?s)^.*\\b(?:prefix)(?:[(]|['\"] *=> *)(?:['\"]([^'\"]*)|([$\\w])).*|^.*" "$1<$2>")
  (#replace! @key "<.>" "{?}")
  (#replace! @key "<>" "")
  (#set! key "/{}")
  (#set! space "url"))
([(scoped_call_expression name: (_) @_method
     arguments: (arguments (argument [(string) (binary_expression)] @value) .))
   (member_call_expression name: (_) @_method
     arguments: (arguments (argument [(string) (binary_expression)] @value) .))] @mount
  (#eq? @_method "group")
  (#match? @mount "^\\\\?(\\w+\\\\)*Route::|^[$]router->")
  (#spell! @key @mount)
  (#replace! @key "(?s)\\b(function|fn) *[(].*" "")
  (#replace! @key "(?s)^.*\\b(?:prefix)(?:[(]|['\"] *=> *)(?:['\"]([^'\"]*)|([$\\w])).*|^.*" "$1<$2>")
  (#replace! @key "<.>" "{?}")
  (#replace! @key "<>" "")
  (#set! key "/{}")
  (#set! space "url"))
([(scoped_call_expression name: (_) @_method
     arguments: (arguments (argument (function_call_expression arguments: (arguments (argument (_) @value)))) .))
   (member_call_expression name: (_) @_method
     arguments: (arguments (argument (function_call_expression arguments: (arguments (argument (_) @value)))) .))] @mount
  (#eq? @_method "group")
  (#match? @mount "^\\\\?(\\w+\\\\)*Route::|^[$]router->")
  (#spell! @key @mount)
  (#replace! @key "(?s)\\b(function|fn) *[(].*" "")
  (#replace! @key "(?s)^.*\\b(?:prefix)(?:[(]|['\"] *=> *)(?:['\"]([^'\"]*)|([$\\w])).*|^.*" "$1<$2>")
  (#replace! @key "<.>" "{?}")
  (#replace! @key "<>" "")
  (#set! key "/{}")
  (#set! space "url"))
([(scoped_call_expression name: (_) @_method
     arguments: (arguments (argument [(anonymous_function) (arrow_function)] @within) .))
   (member_call_expression name: (_) @_method
     arguments: (arguments (argument [(anonymous_function) (arrow_function)] @within) .))] @group
  (#eq? @_method "group")
  (#match? @group "^\\\\?(\\w+\\\\)*Route::|^[$]router->")
  (#spell! @key @group)
  (#replace! @key "(?s)\\b(function|fn) *[(].*" "")
  (#replace! @key "(?s)^.*\\b(?:name|as)(?:[(]|['\"] *=> *)(?:['\"]([^'\"]*)|([$\\w])).*|^.*" "$1<$2>")
  (#replace! @key "<.>" "{?}")
  (#replace! @key "<>" "")
  (#set! key "{}")
  (#set! space "laravel-name"))
([(scoped_call_expression name: (_) @_method
     arguments: (arguments (argument (function_call_expression arguments: (arguments (argument (_) @value)))) .))
   (member_call_expression name: (_) @_method
     arguments: (arguments (argument (function_call_expression arguments: (arguments (argument (_) @value)))) .))] @mount
  (#eq? @_method "group")
  (#match? @mount "^\\\\?(\\w+\\\\)*Route::|^[$]router->")
  (#spell! @key @mount)
  (#replace! @key "(?s)\\b(function|fn) *[(].*" "")
  (#replace! @key "(?s)^.*\\b(?:name|as)(?:[(]|['\"] *=> *)(?:['\"]([^'\"]*)|([$\\w])).*|^.*" "$1<$2>")
  (#replace! @key "<.>" "{?}")
  (#replace! @key "<>" "")
  (#set! key "{}")
  (#set! space "laravel-name"))

; ->withRouting(api: __DIR__.'/../routes/api.php')
((member_call_expression name: (_) @_method
   arguments: (arguments (argument name: (_) @_label (_) @value .)) @key) @mount
  (#eq? @_method "withRouting")
  (#eq? @_label "api")
  (#replace! @key "(?s)^.*\\bapiPrefix: *['\"]([^'\"]*).*" "=$1")
  (#replace! @key "(?s)^[^=].*" "api")
  (#replace! @key "^=" "")
  (#set! key "/{}")
  (#set! space "url"))

; ---- Names: ...->name('tents.show') leads to whatever serves that route's URL.

((member_call_expression object: (_) @_chain name: (_) @_method arguments: (arguments . (argument (_) @key) .)) @provide
  (#eq? @_method "name")
  (#split! @_chain "^Route::(?:\\w+[(][^()]*[)]\\s*->)*(?<verb>get|post|put|patch|delete|any)[(]\\s*['\"](?<_url>[^'\"]*)")
  (#spell! @value "/" @_url)
  (#replace! @value "[?]" "")
  (#set! through "url")
  (#set! space "laravel-name"))
([(function_call_expression function: (name) @_function arguments: (arguments . (argument (_) @key)))
  (member_call_expression name: (name) @_function arguments: (arguments . (argument [(string) (encapsed_string)] @key)))]
  @require
  (#any-of? @_function "route" "to_route" "redirectToRoute")
  (#set! optional)
  (#set! kind "str")
  (#set! space "laravel-name"))

; ---- $this->getJson("/api/tents/{$tent->id}"), also by a project's own variant like getAs()

((member_call_expression object: (_) @_client name: (_) @verb
   arguments: (arguments . (argument [(string) (encapsed_string) (binary_expression)] @key))) @require
  (#match? @verb "^(get|post|put|patch|delete)(Json|As)?$")
  (#match? @_client "^[$]this$|^[$]this\\s*->(actingAs|with\\w*|from|followingRedirects)[(]")
  (#replace! @verb "(Json|As)$" "")
  (#set! path "(^|/)tests/")
  (#set! key "/{}")
  (#set! kind "call")
  (#set! space "url"))

; ---- view('tents.show')

([(function_call_expression function: (name) @_function arguments: (arguments . (argument (_ . (string_content) @key .))))
  (member_call_expression name: (name) @_function arguments: (arguments . (argument (_ . (string_content) @key .))))]
  @require
  (#any-of? @_function "view" "markdown")
  (#not-match? @key "::")
  (#replace! @key "[.]" "/")
  (#set! kind "call")
  (#set! space "laravel-view"))
