// Spring Data's repositories hand back the project's own entities.

interface CrudRepository<T, ID> {
    <S> S save(S entity); Optional<T> findById(ID id); Iterable<T> findAll(); Iterable<T> findAllById(Object ids);
}
interface ListCrudRepository<T, ID> extends CrudRepository<T, ID> { List<T> findAll(); }
interface JpaRepository<T, ID> extends ListCrudRepository<T, ID> {
    <S> S saveAndFlush(S entity); T getReferenceById(ID id);
}
interface MongoRepository<T, ID> extends ListCrudRepository<T, ID> {}
interface Page<T> extends Iterable<T> { List<T> getContent(); Stream<T> stream(); }
