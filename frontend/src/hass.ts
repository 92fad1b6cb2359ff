// The little of Home Assistant's frontend that a custom panel is promised.

export type Json = Record<string, unknown>;

export interface Connection {
  readonly connected: boolean;
  subscribeMessage<T>(
    callback: (event: T) => void,
    message: Json,
    options: { resubscribe: boolean },
  ): Promise<() => Promise<void>>;
  addEventListener(type: "ready" | "disconnected", listener: () => void): void;
  removeEventListener(type: "ready" | "disconnected", listener: () => void): void;
}

export interface EntityState {
  entity_id: string;
  attributes: { friendly_name?: string; device_class?: string };
}

export interface Hass {
  connection: Connection;
  language: string;
  locale: { time_format: string };
  config: { time_zone: string };
  themes: { darkMode: boolean };
  dockedSidebar: string;
  states: Record<string, EntityState>;
  entities: Record<string, { platform?: string }>;
  callWS<T>(message: Json): Promise<T>;
  callApi<T>(method: "POST" | "DELETE", path: string, body?: Json): Promise<T>;
  fetchWithAuth(path: string, init: RequestInit): Promise<Response>;
}

/** What the websocket and the REST API reject with. */
export interface Failure {
  message?: string;
  body?: { message?: string; errors?: unknown };
  translation_domain?: string;
  translation_key?: string;
  translation_placeholders?: Record<string, string>;
}

export function fire(from: EventTarget, type: string, detail?: unknown): void {
  from.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

export function navigate(path: string, replace = false): void {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  fire(window, "location-changed", { replace });
}
