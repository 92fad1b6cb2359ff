"""The fields of a place's or a room's subentry."""

PLACE = "heat"
ROOM = "heat_room"

CONF_TEMPERATURE = "temperature_sensor"
CONF_HUMIDITY = "humidity_sensor"
CONF_RADIATION = "radiation_sensor"
CONF_WIND = "wind_sensor"
CONF_COLD = "cold"
CONF_BATH_TIME = "bath_time"
CONF_MINISTRY_URL = "ministry_url"
CONF_MINISTRY_POINT = "ministry_point"
CONF_MINISTRY_VALUES = "ministry_values"

MINISTRY_URL = "https://www.wbgt.env.go.jp"


CONF_HEAT_AGENT = "heat_agent"
