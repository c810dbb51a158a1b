; Fixtures, and the tests and other fixtures that take them.

; ---- Who sees a fixture. It goes by its function's name, unless it has name="pond". The first fit counts.

; In conftest.py: the files in and below that folder
((decorated_definition
  (decorator [(call function: (_) @_fixture arguments: (_) @_arguments) (_) @_fixture])
  (function_definition name: (_) @_name) @provide @entry)
  (#resolves-to? @_fixture "pytest.fixture" "pytest_asyncio.fixture")
  (#spell! @key @_name " " @_arguments)
  (#replace! @key "(?s)^.*\\bname *= *[\"'](\\w+).*| .*" "$1")
  (#set! space "fixture")
  (#set! path "(?:^|/)conftest[.]py$")
  (#set! nearby "folder"))

; In a module that is likely a plugin, or imported by a conftest.py: all files
((decorated_definition
  (decorator [(call function: (_) @_fixture arguments: (_) @_arguments) (_) @_fixture])
  (function_definition name: (_) @_name) @provide @entry)
  (#resolves-to? @_fixture "pytest.fixture" "pytest_asyncio.fixture")
  (#spell! @key @_name " " @_arguments)
  (#replace! @key "(?s)^.*\\bname *= *[\"'](\\w+).*| .*" "$1")
  (#set! space "fixture")
  (#set! path "(?:fixtures?|plugins?)/|(?:^|/)(?:[^t/][^/]*)?(?:fixtures?|plugin|factories|helpers|utils)[.]py$")
  (#set! likely))

; Anywhere else: its own file
((decorated_definition
  (decorator [(call function: (_) @_fixture arguments: (_) @_arguments) (_) @_fixture])
  (function_definition name: (_) @_name) @provide @entry)
  (#resolves-to? @_fixture "pytest.fixture" "pytest_asyncio.fixture")
  (#spell! @key @_name " " @_arguments)
  (#replace! @key "(?s)^.*\\bname *= *[\"'](\\w+).*| .*" "$1")
  (#set! space "fixture")
  (#set! nearby "file"))

; @pytest.fixture(autouse=True) is taken by every test that sees it.
((decorator (call function: (_) @_fixture arguments: (_) @_arguments)) @provide
  (#match? @_arguments "autouse *= *True")
  (#resolves-to? @_fixture "pytest.fixture" "pytest_asyncio.fixture")
  (#set! space "autouse-fixture")
  (#set! key "autouse")
  (#set! path "(?:^|/)conftest[.]py$")
  (#set! nearby "folder"))
((module (decorated_definition (decorator (call function: (_) @_fixture arguments: (_) @_arguments)) @provide))
  (#match? @_arguments "autouse *= *True")
  (#resolves-to? @_fixture "pytest.fixture" "pytest_asyncio.fixture")
  (#set! space "autouse-fixture")
  (#set! key "autouse")
  (#set! nearby "file"))
((function_definition "def" @key name: (_) @_name) @require
  (#match? @_name "^test")
  (#spell! @key "autouse")
  (#set! space "autouse-fixture")
  (#set! all)
  (#set! optional))

; ---- What a fixture gives

; yield pond
((decorated_definition
  (decorator) @_decorator
  (function_definition body: (block
    [(expression_statement (yield (_) @result))
     (_ body: (block (expression_statement (yield (_) @result))))
     (_ body: (block (_ body: (block (expression_statement (yield (_) @result))))))])))
  (#match? @_decorator "^@[a-z_.]*fixture\\b"))

; def pond() -> Iterator[Pond]
((decorated_definition
  (decorator) @_decorator
  (function_definition
    name: (_) @name
    return_type: (type [(generic_type (identifier) @_generic (type_parameter . (_) @returns))
                        (subscript value: (_) @_generic . subscript: (_) @returns)])) @def.function)
  (#match? @_decorator "^@[a-z_.]*fixture\\b")
  (#match? @_generic "(Generator|Iterator)$"))

; ---- Who takes one. pytest and its plugins have fixtures too, so a name with no provider is no fault.

; def test_freezes(pond, weather: str)
((function_definition
  name: (_) @_name
  parameters: (parameters [(identifier) @_parameter (typed_parameter . (identifier) @_parameter)]))
  (#match? @_name "^test")
  (#not-any-of? @_parameter "self" "cls")
  (#spell! @require @_parameter)
  (#set! space "fixture")
  (#set! nested)
  (#set! optional))
((decorated_definition
  (decorator) @_decorator
  (function_definition
    parameters: (parameters [(identifier) @_parameter (typed_parameter . (identifier) @_parameter)])))
  (#match? @_decorator "^@[a-z_.]*fixture\\b")
  (#not-any-of? @_parameter "self" "cls")
  (#spell! @require @_parameter)
  (#set! space "fixture")
  (#set! optional))

; A parameter without a type has that of its fixture.
((function_definition name: (_) @_name parameters: (parameters (identifier) @of))
  (#match? @_name "^test")
  (#not-any-of? @of "self" "cls")
  (#spell! @type @of))
((decorated_definition (decorator) @_decorator (function_definition parameters: (parameters (identifier) @of)))
  (#match? @_decorator "^@[a-z_.]*fixture\\b")
  (#not-any-of? @of "self" "cls")
  (#spell! @type @of))

; @pytest.mark.parametrize("depth", [1, 2]) fills the parameter itself: this prefix keeps it from any fixture.
((decorated_definition
  (decorator (call function: (attribute attribute: (_) @_mark) arguments: (argument_list . (_) @_names) @_arguments))
  (function_definition parameters: (parameters [(identifier) @within (typed_parameter . (identifier) @within)] @group)))
  (#eq? @_mark "parametrize")
  (#not-match? @_arguments "indirect *=")
  (#split! @_names "(?<_name>\\w+)")
  (#eq? @_name @within)
  (#set! space "fixture")
  (#set! key "parametrized "))

; @pytest.mark.usefixtures("pond"), request.getfixturevalue("pond")
((call function: (attribute attribute: (_) @_method) arguments: (argument_list (string) @key @require))
  (#any-of? @_method "usefixtures" "getfixturevalue")
  (#set! space "fixture")
  (#set! optional))

; ---- What pytest finds by its name

; def pytest_configure(config), pytestmark = ...
((module [(function_definition name: (_) @_name) @entry
          (decorated_definition (function_definition name: (_) @_name) @entry)
          (expression_statement (assignment left: (identifier) @_name) @entry)])
  (#match? @_name "^(pytest_|pytestmark$|collect_ignore|(setup|teardown)_(module|function)$)"))
