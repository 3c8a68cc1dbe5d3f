import { api } from '../api/http';
import type { Device } from '../api/requests.gen';
import type { Ticket } from '../api/responses.gen';
import { language, t } from '../wording';
import type { Instruction } from './renewal';

/** Why this browser cannot have pushes, if it cannot. */
export function obstacle(): string | undefined {
  if (!isSecureContext) return t('needs-https');
  if ('PushManager' in window && 'serviceWorker' in navigator) return undefined;
  return t('unsupported');
}

export async function currentEndpoint(): Promise<string | undefined> {
  const worker = obstacle() ? undefined : await navigator.serviceWorker.getRegistration();
  return (await worker?.pushManager.getSubscription())?.endpoint;
}

/** One subscription serves all of a browser's rooms. */
export async function subscribe(): Promise<Device> {
  if ((await Notification.requestPermission()) !== 'granted') throw new Error(t('blocked'));
  await navigator.serviceWorker.register('/worker.js');
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscription = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: await api.pushKey(),
  });
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  return { endpoint: subscription.endpoint, p256dh, auth, lang: language };
}

/** A browser without a service worker has never subscribed, and one that bars them cannot have. */
async function instruct(instruction: Instruction): Promise<void> {
  if (obstacle()) return;
  const worker = await navigator.serviceWorker.getRegistration().catch(() => undefined);
  worker?.active?.postMessage(instruction);
}

/** If this browser has had a seat's pushes, has it subscribe again whenever its subscription ends. */
export const keepPushesComing = (seat: Ticket): void =>
  void instruct({ type: 'renew', seat: { ...seat, lang: language } });

/** Comes before unsubscribing, which would otherwise look like an expiry and be undone. */
export const stopRenewing = (code: string): Promise<void> => instruct({ type: 'stop', code });
