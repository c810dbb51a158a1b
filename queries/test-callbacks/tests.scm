; A test that is a callback is a symbol, named by its title. No code can name it, which `@space.macro` says: a test
; called "total" must not hide the function that it tests.

; it("adds up", () => {}), test.only("adds up", fakeAsync(() => {}), 500)
((call_expression
   function: [(identifier) (member_expression)] @_test
   arguments: (arguments
     . [(string) (template_string)] @name
     [(arrow_function) (function_expression)
      (call_expression arguments: (arguments [(arrow_function) (function_expression)]))] @body)) @def.function @test
  (#match? @_test "^(it|test|[fx]it|xtest|specify|Deno.test)([.](only|skip|concurrent|serial|fail\\w*|fixme|todo))*$")
  (#replace! @name "^.|.$" "")
  (#replace! @name "\\s+" " ")
  (#spell! @space.macro @name))

; it.each([1, 2])("adds %i", (n) => {})
((call_expression
   function: (call_expression function: (member_expression) @_test)
   arguments: (arguments
     . [(string) (template_string)] @name
     [(arrow_function) (function_expression)] @body)) @def.function @test
  (#match? @_test "^(it|test)([.]\\w+)*[.](each|for|skipIf|runIf|if)$")
  (#replace! @name "^.|.$" "")
  (#replace! @name "\\s+" " ")
  (#spell! @space.macro @name))

; page.goto("/jars"), cy.visit("/jars")
((call_expression function: (member_expression) @_visit arguments: (arguments . (_) @key)) @require
  (#any-of? @_visit "page.goto" "cy.visit")
  (#set! space "url") (#set! verb "GET") (#set! optional))
