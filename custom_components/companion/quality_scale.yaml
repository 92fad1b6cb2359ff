# A self-assessment: Home Assistant grades only the integrations in its core.
rules:
  # Bronze
  action-setup: done
  appropriate-polling: done
  brands:
    status: done
    comment: The icon is in brand/, from where Home Assistant serves it.
  common-modules:
    status: done
    comment: The base entity is in entity.py. There is no coordinator, as each source has its own timing.
  config-flow: done
  config-flow-test-coverage: done
  dependency-transparency: done
  docs-actions: done
  docs-conditions: done
  docs-high-level-description: done
  docs-installation-instructions: done
  docs-removal-instructions: done
  docs-triggers: done
  entity-event-setup: done
  entity-unique-id: done
  has-entity-name: done
  runtime-data: done
  test-before-configure: done
  test-before-setup:
    status: exempt
    comment: >-
      The entry needs only its journal, which set-up opens. One service that is down must not stop the
      others, so each subentry retries by itself and raises a repair.
  unique-config-entry: done

  # Silver
  action-exceptions: done
  config-entry-unloading: done
  docs-configuration-parameters: done
  docs-installation-parameters: done
  entity-unavailable:
    status: exempt
    comment: >-
      No entity mirrors a device. Heat figures are worked out from whichever source has data and are
      unknown with none, and a notify entity queues while its recipient is down.
  integration-owner:
    status: todo
    comment: codeowners is empty until the repository has a GitHub owner.
  log-when-unavailable: done
  parallel-updates: done
  reauthentication-flow:
    status: done
    comment: Tokens belong to subentries, which have no reauthentication step, so a repair asks for the new one.
  test-coverage: done

  # Gold
  devices: done
  diagnostics: done
  discovery:
    status: exempt
    comment: Nothing that Companion talks to announces itself on the network.
  discovery-update-info:
    status: exempt
    comment: There is no discovery.
  docs-data-update: done
  docs-examples: done
  docs-known-limitations: done
  docs-supported-devices: done
  docs-supported-functions: done
  docs-troubleshooting: done
  docs-use-cases: done
  dynamic-devices: done
  entity-category: done
  entity-device-class: done
  entity-disabled-by-default:
    status: exempt
    comment: Each entity belongs to something that the user added, and none changes often.
  entity-translations: done
  exception-translations: done
  icon-translations: done
  reconfiguration-flow:
    status: done
    comment: Each subentry can be reconfigured. The entry itself has only options.
  repair-issues: done
  stale-devices: done

  # Platinum
  async-dependency: done
  inject-websession: done
  strict-typing: done
