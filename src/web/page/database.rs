//! The store's documents, in IndexedDB.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use idb::{
    DatabaseEvent, Error, Factory, IndexParams, KeyPath, KeyRange, ObjectStore, ObjectStoreParams,
    Query, Request, Transaction, TransactionMode,
};
use js_sys::{Array, JSON, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::IdbTransaction;

use crate::store::{Database, Merge, Pending, Row, StoreError};

const NAME: &str = "tictactoe";
const DOCUMENTS: &str = "documents";
const INDEX: &str = "index";

/// It connects when it is first used, and again whenever the connection has been lost.
#[derive(Default)]
pub struct IndexedDb(RefCell<Option<Rc<idb::Database>>>);

impl IndexedDb {
    async fn connect(&self) -> Result<Rc<idb::Database>, Error> {
        if let Some(database) = self.0.borrow().clone() {
            return Ok(database);
        }
        let mut request = Factory::new()?.open(NAME, Some(1))?;
        // If this fails, so does every transaction.
        request.on_upgrade_needed(|event| drop(event.database().and_then(|it| create(&it))));
        let mut database = request.await?;
        // A newer version, or the clearing of the site's data, must not have to wait for this tab.
        database.on_version_change(|event| {
            let target = event
                .target()
                .and_then(|it| idb::Database::try_from(it).ok());
            target.inspect(idb::Database::close);
        });
        database.forget_callbacks();
        Ok(self.0.borrow_mut().get_or_insert(database.into()).clone())
    }

    /// Does some work in a transaction, and waits for its end. Safari may drop the connection at
    /// any time, so a failure is tried once more on a new one.
    async fn transact<T>(
        &self,
        mode: TransactionMode,
        mut work: impl AsyncFnMut(&ObjectStore) -> Result<T, Error>,
    ) -> Result<T, StoreError> {
        for _ in 0..2 {
            let begun = self
                .connect()
                .await
                .and_then(|it| it.transaction(&[DOCUMENTS], mode));
            if let Ok(transaction) = begun {
                let transaction = IdbTransaction::from(transaction);
                let end = JsFuture::from(Promise::new(&mut |complete, abort| {
                    transaction.set_oncomplete(Some(&complete));
                    transaction.set_onabort(Some(&abort));
                }));
                let store = Transaction::from(transaction.clone()).object_store(DOCUMENTS);
                let done = async { work(&store?).await }.await;
                if done.is_err() {
                    let _ = transaction.abort();
                }
                let is_complete = end.await.is_ok();
                let cause = match done {
                    Ok(done) if is_complete => return Ok(done),
                    Err(Error::UpdateFailed(thrown)) => thrown,
                    _ => transaction.error().into(),
                };
                if field(&cause, "name") == "QuotaExceededError" {
                    return Err(StoreError::Full);
                }
            }
            self.0.take().inspect(|lost| lost.close());
        }
        Err(StoreError::Unavailable)
    }

    /// The results of the requests that `ask` makes.
    async fn read(
        &self,
        ask: &dyn Fn(&ObjectStore) -> Result<Vec<JsValue>, Error>,
    ) -> Result<Vec<JsValue>, StoreError> {
        let requests = self
            .transact(TransactionMode::ReadOnly, async |store| ask(store))
            .await?;
        Ok(requests
            .iter()
            .map(|request| field(request, "result"))
            .collect())
    }
}

impl Database for IndexedDb {
    fn get(&self, keys: Vec<String>) -> Pending<'_, Vec<Option<Row>>> {
        Box::pin(async move {
            let ask = |store: &ObjectStore| {
                keys.iter()
                    .map(|key| Ok(store.get(JsValue::from(key))?.into()))
                    .collect()
            };
            Ok(self.read(&ask).await?.iter().map(row_of).collect())
        })
    }

    fn all(&self) -> Pending<'_, Vec<Row>> {
        Box::pin(async {
            Ok(rows_of(
                self.read(&|store| Ok(vec![store.get_all(None, None)?.into()]))
                    .await?,
            ))
        })
    }

    fn scan(&self, range: Range<String>, limit: u32) -> Pending<'_, Vec<Row>> {
        Box::pin(async move {
            let ask = |store: &ObjectStore| {
                Ok(vec![
                    store
                        .index(INDEX)?
                        .get_all(query(&range)?, Some(limit))?
                        .into(),
                ])
            };
            Ok(rows_of(self.read(&ask).await?))
        })
    }

    fn count(&self, ranges: Vec<Range<String>>) -> Pending<'_, Vec<u32>> {
        Box::pin(async move {
            let count =
                |store: &ObjectStore, range| Ok(store.index(INDEX)?.count(query(range)?)?.into());
            let counts = self
                .read(&|store| ranges.iter().map(|it| count(store, it)).collect())
                .await?;
            Ok(counts
                .iter()
                .map(|it| it.as_f64().unwrap_or_default() as u32)
                .collect())
        })
    }

    fn write<'a>(&'a self, merge: &'a mut Merge) -> Pending<'a, ()> {
        Box::pin(
            self.transact(TransactionMode::ReadWrite, async move |store| {
                merge.restart();
                while let Some(keys) = merge.wanted() {
                    let requests = keys.iter().map(|key| store.get(JsValue::from(key)));
                    let mut requests = requests.collect::<Result<Vec<_>, _>>()?;
                    // Requests end in the order in which they were made.
                    let last = match requests.pop() {
                        Some(request) => request.await?,
                        None => None,
                    };
                    let rows = requests.iter().map(|it| row_of(&it.result().ok()?));
                    merge.take(rows.chain([last.as_ref().and_then(row_of)]).collect());
                }
                merge
                    .changed()
                    .try_for_each(|row| store.put(&value_of(row), None).map(drop))
            }),
        )
    }
}

fn create(database: &idb::Database) -> Result<(), Error> {
    let (mut by_key, mut by_entry) = (ObjectStoreParams::new(), IndexParams::new());
    by_key.key_path(Some(KeyPath::new_single("key")));
    by_entry.multi_entry(true);
    let store = database.create_object_store(DOCUMENTS, by_key)?;
    store
        .create_index(INDEX, KeyPath::new_single(INDEX), Some(by_entry))
        .map(drop)
}

fn query(range: &Range<String>) -> Result<Option<Query>, Error> {
    let (start, end) = ((&range.start).into(), (&range.end).into());
    Ok(Some(
        KeyRange::bound(&start, &end, None, Some(true))?.into(),
    ))
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

fn value_of(Row { key, index, text }: &Row) -> JsValue {
    let (value, index) = (
        Object::new(),
        Array::from_iter(index.iter().map(JsValue::from)),
    );
    for (name, part) in [
        ("key", key.into()),
        (INDEX, index.into()),
        ("text", text.into()),
    ] {
        let _ = Reflect::set(&value, &name.into(), &part);
    }
    value.into()
}

/// A value of another shape is a damaged document, and is kept like any other.
fn row_of(value: &JsValue) -> Option<Row> {
    let index = field(value, INDEX).dyn_into::<Array>().unwrap_or_default();
    Some(Row {
        key: field(value, "key").as_string()?,
        index: index.iter().filter_map(|entry| entry.as_string()).collect(),
        text: (field(value, "text").as_string())
            .or_else(|| JSON::stringify(value).ok()?.as_string())?,
    })
}

fn rows_of(mut results: Vec<JsValue>) -> Vec<Row> {
    let values: Array = results.swap_remove(0).unchecked_into();
    values.iter().filter_map(|value| row_of(&value)).collect()
}
