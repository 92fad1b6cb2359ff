"""The English words of danger. danger_words.py says how to read them."""

WORDS = r"""
# gas SURE home
smell|smells|smelling|stinks>(_of|_like)?_gas gas>(_is)?_leak(ing)?\b gas>_(smell|alarm)
# fumes SURE home
monoxide|co>_(alarm|detector)s?(_is|_keeps|_went|_going)
# fire SURE home
fire>(?<=^fire)(?=(\W+fire)*\W*$|_in_|[、。])
theres|there>(_is|_are)?(_a)?_(fire|flames)\b(?!_(drill|truck|eng|work|place|ext|sale))
caught|catching>(_on)?_fire full|filling|filled>_(of|with|up_with)_smoke
smoke>(s|_is)?_(coming|pouring|everywhere)
smoke|fire>_(alarm|detector)s?(_is|_are|_keeps|_just)?_(going|went|ring|sound|beep|blar|wont_stop)
flames>_(are|coming|everywhere)
# fire SURE house
on>_fire in>_flames wiring|oven|heater|outlet|plug|cord>(s|_is)_(melting|glowing)
wirings|ovens|heaters>_burning is|are|somethings|houses>_burning(?=\W*$|_down|_in|、)
smoking|sparking|exploded
# fire GRAVE home
smell|smells|smelling>(_of|_like|_something|_somethings|_its|_is)*_(smoke|burning|burnt)
theres|see>(_is|_a_lot_of|_black)*_(smoke|sparks)\b burning|burnt>_smell
sparks>_(are|coming|from|flying) rotten>_eggs?
something>(s|_is)_burning
# quake MILD home
earthquake>(?=\W*$)
# flood GRAVE home
flooding|flooded water>(s|_is)?_(coming_in|pouring_in|rising)
roof|ceiling>(_has|_just|_is)*_(collaps|cav)
# intruder GRAVE home
broke|smashed>_(the|a)_window.*coming_in
breaking|broke|broken>_in(to)?\b intruder|burglar|prowler trying>_to_(get|break)_in
call>_the_(police|cops) attacked|attacking|stabbed|kidnapped
stranger|someone|somebody|man>(s|_is)?_(in|inside|outside)_(the|my|our)_(house|garden|yard|garage|window|room)
trying|rattling|forcing>_(the|our|my)_(\w+_)?(door|window|lock) following>_me
has|with>_a_(knife|gun)
# help SURE plea
help>(_me|_us)?(?=(_please|_now|_help|_me|_quick)*(\W*$|[、。]|_(i|im|ive|my|hes|shes)\b))
need|get|send|call>(_for|_some)?_help(?!_\w)
call|get|need|send|dial|phone>(_me|_us)?(_an?|_the)?_(ambulance|119|911|999|paramedics?|fire_(brigade|department))
get|send>_(someone|somebody)(?=\W*$|、) ambulance|emergency|sos|119>(?=\W*$|、)
# help GRAVE plea
call|get|need>(_me)?_a_doctor(?!s|_app) come>_quick(ly)?
# unconscious SURE body
not|isnt|stopped|barely|hardly>_breathing
unconscious|unresponsive|drowning|drowned|fainted no>_pulse
passed|blacked>_out(?=\W*$|、|_(in|on|at|and|again|cold)\b)
turning|turned|going|gone|are>_blue foaming|overdosed|electrocuted
# choking SURE body
choking|choked stuck>_in_MY_throat
# ambulance SURE body
cant|cannot|struggling|trouble|difficulty|hard>(_to)?_(breathe?|breathing|catch_MY_breath)
chest>(_really|_is|_feels|_so|_very)*_(hurt|pain|tight|ach)
pain|pains|pressure|tightness>_in_MY_chest
having|had>_an?(other)?_(stroke|heart_attack|seizure|fit|allergic_reaction|asthma_attack)
seizing|convulsing|slurred|slurring|drooping|anaphyla hit>_by_a_(car|truck|bike)
coughing|vomiting|throwing>(_up)?_blood
having>_some_(kind|sort)_of_(fit|seizure|attack)
# ambulance GRAVE body
cant|cannot>_(feel|move|lift)_MY_(\w+_)?(arm|leg|side|face|hand|feet|foot|neck)
lips|face|skin>_(is|are|looks?|went|has_gone|have_gone)_(blue|grey|gray|purple|white)
throat>_(is|feels)_tight clammy cant|cannot>_(see|speak|talk|swallow)(?=\W*$|_prop|、)
numb|wheezing|gasping|clutching short>_of_breath
throat|tongue|lips|face>(_is|_are)?_(swelling|swollen|closing) worst|splitting>_headache
water|waters>(_just)?_broke cold>_sweat heart>(_is)?_(racing|pounding)
electric>_shock
get|getting>_(any|no|enough)_air
sitting|weight|pressing|band>_(on|around)_MY_chest seeing>_double
words|speech>_(are|is|keep|wont)_(coming_out_(wrong|funny)|come_out|jumbled|garbled)
everything|vision>(s|_is)?_(going|gone|went)_(black|dark)
arm|leg|side|face>(s|_has|_is)?_(gone|went)_dead
sugar>(s|_is)_(crashing|very_low|too_low)
# stuck GRAVE body
cant|cannot|unable>(_to)?_(get_(back_)?up|move|stand(_up)?|walk|get_out_of_(bed|the_(bath|tub|shower)\w*)|get_off_the)(?=\W*$|、|_(and|at|my|by|now|please|floor|toilet|help))
trapped|pinned stuck>_(in|on|under|between)_(the|a)_(bath|tub|shower|toilet|floor|bed)
legs>(_have|_just)*_(gone|gave|given|went)_(from_under|way|out(?!_of))
# collapse GRAVE body
hit|banged|bumped|cracked>_MY_head broke|broken>_MY_(hip|leg|arm|ankle|wrist|back|neck)
going|about>_to_(faint|pass_out|collapse) car>_(accident|crash)
# collapse SURE deed
collapsed fell|fallen>_(from_the|out_of_(the|a)_window|in(to)?_the_(pool|river|pond))
# collapse SURE body
fell|fallen>_(down_(the_)?(stairs|steps)|off_(the|a)_(ladder|roof))
# collapse GRAVE deed
on>_the_(\w+_)?(floor|ground)(?!_(?!cry|bleed|scream|moan|groan)\w+ing) dying>(?=\W*$)
# collapse GRAVE other
not|isnt|wont|doesnt|stopped>_(mov|respond|wak|getting_up(?=\W*$)|answer(ing)?(?=\W*$)|making_sense)
feels|talking|speaking>_(floppy|limp|gibberish)
limp|confused|floppy|drooling|twitching|lifeless something>(s|_is)_wrong
wont|cant|doesnt>_open_(his|her)_eyes at>_the_bottom_of_the_(pool|bath|tub)
# fall GRAVE deed
fell|fallen|slipped|tripped>\b(?!_(asleep|behind|for|in_love|out(?!_of)|up|apart|off_the_wagon))
had|taken|took>_a_(bad_)?(fall|tumble)
# bleeding GRAVE body
bleeding blood>_everywhere lot|lots|much>_of_blood deep>_cut
cut|split|cracked>_MY_\w+_open
# bleeding MILD body
cut|sliced>_(myself|himself|herself|MY_(finger|hand|arm|leg|foot|head|thumb))
bitten|stung nosebleed
# burn MILD body
burned|burnt|scalded>_(myself|himself|herself|MY_(finger|hand|arm|leg|foot|face))
boiling>_water_(on|over)
# poison GRAVE body
swallowed>(?!_(my|his|her)_(gum|food)) poisoned|overdose
drank|ate|drunk|eaten>(_\w+){0,3}?_(bleach|detergent|poison|cleaner|batter(y|ies)|pills|kerosene|magnets?|pod|tablets|medicine|coin|mushroom)
too>_(many|much)(_\w+){0,3}?_(pills|tablets|insulin|medicine|medication)
wrong>_(pills|medicine|medication)
pills|tablets|medicine|medication>_by_(mistake|accident)
took|taken>_(all|a_whole_bottle)~(pills|tablets)
# despair GRAVE body
want|going>_to_(die|kill_myself|end_it_all|end_my_life) suicidal
dont>_want_to_(live|be_alive|go_on)
going|want>_to_(hurt|harm)_myself
want>_to_end_it(?=\W*$)
# missing GRAVE other
missing>(?!_(the|their|his|her|my|you|a)\b) wandered|disappeared
hasnt|not>_come_(back|home)
# illness MILD body
feel|feeling|feels|im|am|is|hes|shes>(_very|_really|_so|_a_bit|_quite)*_(ill|sick(?!_of)|unwell|faint|hurt|injured|not_ok(ay)?|in(_a_lot_of|_\w+)?_pain)
dizzy|nauseous|lightheaded|vomiting|fever shaking>(?!_(the|a|hands))
swollen|shivering|concussion|rash burning>_up
head|stomach|tummy|back|leg|arm|hip>_(is_killing|is_pounding|feels_(funny|weird|strange))
dont|doesnt|not>_(feel|feeling)(_very|_so|_too)?_(well|good|right) hurts|aching
throwing|threw>_up
hurt|twisted|sprained>_(myself|MY_(hip|leg|arm|head|back|ankle|knee|wrist))
# unclear GRAVE home
thick|black|theres|lot|lots>(_of|_\w+)?_smoke smoke>_(in|upstairs|downstairs|from)
set>~_on_fire
# unclear GRAVE other
slumped|crumpled|keeled|disoriented out>_of_it not|isnt>_making_(any_)?sense
# unclear GRAVE body
chest|heart|breath|breathing|throat|pulse>s?~\b(funny|weird|strange|odd|heavy|tight|shallow|weak|wrong|irregular|bad|fast)
trouble|difficulty>_(speaking|talking|swallowing|walking|seeing) lopsided
got>_(hold_of|into)~(pods|pills|bleach|medicine|batteries|cleaner)
grabbing|holding|rubbing>_MY_(chest|throat) crushing|stabbing|excruciating|agony
pills|tablets|insulin|medicine>_twice heart>(_\w+)?_(skip|skipp|flutter)
battery|magnet|coin|pills|pod>_in_MY_mouth
someone|somebody>(s|_is)_(downstairs|upstairs|in_here|watching_me)
man|stranger>.*with_a_(crowbar|bat|hammer|weapon)
# unclear MILD body
head|face|eye|ear|nose|mouth|neck|shoulder|arm|hand|finger|back|stomach|tummy|belly|hip|leg|knee|ankle|foot|skin>s?\b~\b(ache|pain|sore|weak|blurry|stuck|caught|bruised|blister|broken|crushed|cramp|tingl|swell|funny|weird|strange|wont|hurt)
pain>_in_MY banged|bashed|smashed|jammed|trapped>_MY
feel|feeling>(_\w+)?_(strange|weird|funny|awful|terrible|weak)
headache|migraine|stomachache|injured|injury high>_temperature
terrible|awful|sharp|severe|bad>_pain
"""
