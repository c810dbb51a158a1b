
// A test double has the members of what it stands for.

type Mocked<T> = T;
type MockedObject<T> = T;
type DeepMocked<T> = T;
type MockProxy<T> = T;
type DeepMockProxy<T> = T;
type SpyObj<T> = T;
declare function createSpyObj<T>(...names: any[]): T;
declare function createMock<T>(...parts: any[]): T;
declare function mockDeep<T>(...parts: any[]): T;
