; What Angular calls, injects and requests.

; ngOnInit() {}
((method_definition name: (_) @_hook) @entry
  (#any-of? @_hook "ngOnChanges" "ngOnInit" "ngDoCheck" "ngAfterContentInit" "ngAfterContentChecked" "ngAfterViewInit"
    "ngAfterViewChecked" "ngOnDestroy" "ngDoBootstrap" "transform" "intercept" "canActivate" "canActivateChild"
    "canDeactivate" "canMatch" "canLoad" "writeValue" "registerOnChange" "registerOnTouched" "setDisabledState"
    "handleError"))

; class JarResolver implements Resolve<Jar> { resolve() {} }
((class_declaration (class_heritage) @_bases body: (class_body (method_definition name: (_) @_hook) @entry))
  (#any-of? @_hook "resolve" "validate")
  (#match? @_bases "\\b(Resolve|(Async)?Validator)\\b"))

; @HostListener("click") save() {}
((decorator (call_expression function: (_) @_decorator)) @entry
  (#resolves-to? @_decorator "@angular/core.HostListener" "@angular/core.HostBinding"))

; inject(JarService), TestBed.inject(JarService)
((call_expression function: (_) @_inject !type_arguments arguments: (arguments . (identifier) @type)) @cast
  (#match? @type "^[A-Z]\\w*[a-z]")
  (#resolves-to? @_inject "@angular/core.inject" "@angular/core/testing.TestBed.inject"))

; viewChild.required<Lid>("lid"), contentChild(Lid) and input.required<Jar>() are signals of that type.
((call_expression function: (_) @_make type_arguments: (type_arguments . (_) @arg)) @generic
  (#resolves-to? @_make
    "@angular/core.viewChild" "@angular/core.viewChild.required" "@angular/core.contentChild"
    "@angular/core.contentChild.required" "@angular/core.input.required" "@angular/core.model.required")
  (#set! type "Signal"))

; this.http.get<Jar[]>("/api/jars")
((call_expression
   function: (member_expression object: (_) @_client property: (_) @verb)
   arguments: (arguments . (_) @key)) @require
  (#any-of? @verb "get" "post" "put" "patch" "delete" "head" "options")
  (#comes-from? @_client "@angular/common/http.HttpClient")
  (#spell! @verb)
  (#set! space "url"))

; this.http.request("GET", "/api/jars")
((call_expression
   function: (member_expression object: (_) @_client property: (_) @_method)
   arguments: (arguments . (_) @verb . (_) @key)) @require
  (#eq? @_method "request")
  (#comes-from? @_client "@angular/common/http.HttpClient")
  (#set! space "url"))
