// A subscription to one of the server's views, for as long as its element is shown.

import type { ReactiveController, ReactiveElement } from "lit";
import type { Connection, Failure, Json } from "./hass";
import { DOMAIN, type Home } from "./home";

const RETRY_MILLISECONDS = 2000;

interface Update<T> {
  now: number;
  data?: T;
  error?: Failure;
}

export class Live<T> implements ReactiveController {
  /** The latest that was read. It stays through an error, and so do drafts. */
  data?: T;
  error?: Failure;
  /** Whether `data` is for the fields as they are now. */
  current = false;
  private connection?: Connection;
  private asked?: string;
  private attempt?: { end?: () => void };
  private retry?: number;

  constructor(
    private readonly host: ReactiveElement & { home?: Home },
    private readonly view: string,
    private readonly fields: () => Json = () => ({}),
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostUpdate(): void {
    const asked = JSON.stringify(this.fields());
    if (!this.host.home || !this.host.isConnected || asked === this.asked) return;
    this.asked = asked;
    this.current = false;
    if (!this.connection) {
      this.connection = this.host.home.hass.connection;
      this.connection.addEventListener("ready", this.subscribe);
      this.connection.addEventListener("disconnected", this.forget);
    }
    void this.subscribe();
  }

  hostDisconnected(): void {
    this.end();
    this.connection?.removeEventListener("ready", this.subscribe);
    this.connection?.removeEventListener("disconnected", this.forget);
    this.connection = this.asked = undefined;
  }

  // The connection's own resubscribing gives up after a restart, when Home Assistant
  // answers before Companion has loaded.
  private subscribe = async (): Promise<void> => {
    this.end();
    const attempt: { end?: () => void } = (this.attempt = {});
    try {
      const unsubscribe = await this.connection!.subscribeMessage<Update<T>>(
        (update) => attempt === this.attempt && this.take(update),
        { type: `${DOMAIN}/view/${this.view}`, ...this.fields() },
        { resubscribe: false },
      );
      attempt.end = () => void unsubscribe().catch(() => undefined);
      if (attempt !== this.attempt) attempt.end();
    } catch {
      if (attempt !== this.attempt || !this.connection?.connected) return;
      this.retry = setTimeout(this.subscribe, RETRY_MILLISECONDS);
      this.error = { translation_key: "panel_not_running" };
      this.host.requestUpdate();
    }
  };

  // A new connection numbers its messages afresh, so the old id must not be ended.
  private forget = (): void => {
    this.attempt = undefined;
  };

  private end(): void {
    clearTimeout(this.retry);
    this.attempt?.end?.();
    this.attempt = undefined;
  }

  private take(update: Update<T>): void {
    this.host.home?.clock.set(update.now);
    this.data = update.data ?? this.data;
    this.error = update.error;
    this.current = true;
    this.host.requestUpdate();
  }
}
