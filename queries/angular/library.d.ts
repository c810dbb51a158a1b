
// Angular.

interface Signal<T> { (): T }
interface WritableSignal<T> { (): T; asReadonly(): Signal<T> }
declare function signal<T>(value: T, options?: any): WritableSignal<T>;
declare function computed<T>(get: () => T, options?: any): Signal<T>;
declare function model<T>(value?: T, options?: any): WritableSignal<T>;
declare function linkedSignal<T>(get: () => T, options?: any): WritableSignal<T>;
declare function input<T>(value?: T, options?: any): Signal<T>;
type InputSignal<T> = Signal<T>;
type ModelSignal<T> = WritableSignal<T>;

interface ComponentFixture<T> { componentInstance: T }
interface TestBed { createComponent<T>(component: new () => T): ComponentFixture<T> }
