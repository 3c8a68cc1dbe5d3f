//! Delivers alerts. Each address has a queue of its own, apart from every room, so a slow service holds nothing up.

mod allow_list;
mod delivery;
mod discord;
mod push;

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use garnet_core::Refusal;
use garnet_protocol::AlertChange;
use garnet_room::{Alert, Room};
use tokio::runtime::Handle;

pub(crate) use self::allow_list::AllowList;
use self::delivery::{AlertClient, DeliveryOutcome};
pub(crate) use self::push::PushSigner;
use crate::threads;

/// A new alert is dropped if this many are waiting for its address.
const LONGEST_QUEUE: usize = 50;
/// An alert for a new address is dropped if this many addresses have a queue.
const MOST_QUEUES: usize = 5000;

struct QueuedAlert {
    /// The code of its room.
    code: String,
    alert: Alert,
}

type QueuesByAddress = HashMap<String, VecDeque<QueuedAlert>>;

pub(crate) type RoomChange = Box<dyn FnOnce(&mut Room) + Send>;

/// What delivery needs of the rooms that the alerts come from.
pub(crate) trait AlertingRooms: Send + Sync + 'static {
    fn alert_sender(&self) -> &AlertSender;
    fn change_room(self: &Arc<Self>, code: &str, change: RoomChange) -> impl Future<Output = ()> + Send;
}

pub(crate) struct AlertSender {
    client: AlertClient,
    /// Each queue has one task, which removes the queue when it is empty.
    queues: Mutex<QueuesByAddress>,
}

impl AlertSender {
    pub(crate) fn new(allow_list: AllowList, signer: PushSigner) -> Self {
        Self { client: AlertClient::new(allow_list, signer), queues: Mutex::default() }
    }

    /// The key that a browser subscribes with.
    pub(crate) fn push_key(&self) -> String {
        self.client.signer.public_key()
    }

    /// Refuses a subscription or a webhook to which nothing could ever be sent.
    pub(crate) fn check(&self, change: &AlertChange) -> Result<(), Refusal> {
        match change {
            AlertChange::Subscribe { device } => {
                let endpoint = self.client.allow_list.push_endpoint(&device.endpoint)?;
                push::builder(device, endpoint)?;
            }
            AlertChange::Webhook { url: Some(url) } => {
                self.client.allow_list.webhook(url)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn queues(&self) -> MutexGuard<'_, QueuesByAddress> {
        self.queues.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The next alert for an address. If there is none, its queue is removed.
    fn pop(&self, address: &str) -> Option<QueuedAlert> {
        let mut queues = self.queues();
        let next = queues.get_mut(address).expect("only a queue's own task removes it").pop_front();
        if next.is_none() {
            queues.remove(address);
        }
        next
    }
}

fn address_of(alert: &Alert) -> &str {
    match alert {
        Alert::Push { device, .. } => &device.endpoint,
        Alert::Post { webhook, .. } => webhook,
    }
}

/// Queues an alert, and returns at once.
pub(crate) fn send(rooms: &Arc<impl AlertingRooms>, code: &str, alert: Alert) {
    let address = address_of(&alert).to_owned();
    let queued = QueuedAlert { code: code.to_owned(), alert };
    let mut queues = rooms.alert_sender().queues();
    let can_add_queue = queues.len() < MOST_QUEUES;
    match queues.get_mut(&address) {
        Some(queue) if queue.len() < LONGEST_QUEUE => queue.push_back(queued),
        None if can_add_queue => {
            queues.insert(address.clone(), VecDeque::from([queued]));
            threads::spawn(&Handle::current(), empty_queue(rooms.clone(), address));
        }
        _ => tracing::warn!(code, "an alert was dropped, because too many are waiting"),
    }
}

/// Delivers one address's alerts in order, and tells each alert's room what it must know of the outcome.
async fn empty_queue(rooms: Arc<impl AlertingRooms>, address: String) {
    // The forum thread that each room has opened. The posts that the room had already queued must go there too.
    let mut forum_threads: HashMap<String, String> = HashMap::new();
    let mut is_gone = false;
    while let Some(QueuedAlert { code, mut alert }) = rooms.alert_sender().pop(&address) {
        if let Alert::Post { webhook, .. } = &mut alert
            && let Some(thread) = forum_threads.get(&code)
        {
            webhook.clone_from(thread);
        }
        let outcome = if is_gone {
            DeliveryOutcome::AddressGone
        } else {
            rooms.alert_sender().client.deliver(&code, &alert).await
        };
        let called = address_of(&alert).to_owned();
        match outcome {
            DeliveryOutcome::NothingToReport => {}
            DeliveryOutcome::AddressGone => {
                // A thread can be gone while its forum's webhook still works.
                if called == address {
                    is_gone = true;
                }
                rooms.change_room(&code, Box::new(move |room| room.forget_address(&called))).await;
            }
            DeliveryOutcome::PostRefused(reason) => {
                rooms.change_room(&code, Box::new(move |room| room.report_refused_post(reason))).await;
            }
            DeliveryOutcome::ThreadOpened(thread) => {
                forum_threads.insert(code.clone(), thread.clone());
                rooms.change_room(&code, Box::new(move |room| room.move_webhook(&called, thread))).await;
            }
        }
    }
}
