var h2=Object.defineProperty;var O2=Object.getOwnPropertyDescriptor;var P=(M,C,H,V)=>{for(var L=V>1?void 0:V?O2(C,H):C,r=M.length-1,e;r>=0;r--)(e=M[r])&&(L=(V?e(C,H,L):e(L))||L);return V&&L&&h2(C,H,L),L};await customElements.whenDefined("home-assistant");var H1=globalThis,V1=H1.ShadowRoot&&(H1.ShadyCSS===void 0||H1.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,s1=Symbol(),D1=new WeakMap,Q=class{constructor(C,H,V){if(this._$cssResult$=!0,V!==s1)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=C,this.t=H}get styleSheet(){let C=this.o,H=this.t;if(V1&&C===void 0){let V=H!==void 0&&H.length===1;V&&(C=D1.get(H)),C===void 0&&((this.o=C=new CSSStyleSheet).replaceSync(this.cssText),V&&D1.set(H,C))}return C}toString(){return this.cssText}},E1=M=>new Q(typeof M=="string"?M:M+"",void 0,s1),h=(M,...C)=>{let H=M.length===1?M[0]:C.reduce((V,L,r)=>V+(e=>{if(e._$cssResult$===!0)return e.cssText;if(typeof e=="number")return e;throw Error("Value passed to 'css' function must be a 'css' function result: "+e+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(L)+M[r+1],M[0]);return new Q(H,M,s1)},N1=(M,C)=>{if(V1)M.adoptedStyleSheets=C.map(H=>H instanceof CSSStyleSheet?H:H.styleSheet);else for(let H of C){let V=document.createElement("style"),L=H1.litNonce;L!==void 0&&V.setAttribute("nonce",L),V.textContent=H.cssText,M.appendChild(V)}},c1=V1?M=>M:M=>M instanceof CSSStyleSheet?(C=>{let H="";for(let V of C.cssRules)H+=V.cssText;return E1(H)})(M):M;var{is:g2,defineProperty:f2,getOwnPropertyDescriptor:k2,getOwnPropertyNames:w2,getOwnPropertySymbols:B2,getPrototypeOf:y2}=Object,L1=globalThis,W1=L1.trustedTypes,P2=W1?W1.emptyScript:"",b2=L1.reactiveElementPolyfillSupport,G=(M,C)=>M,z={toAttribute(M,C){switch(C){case Boolean:M=M?P2:null;break;case Object:case Array:M=M==null?M:JSON.stringify(M)}return M},fromAttribute(M,C){let H=M;switch(C){case Boolean:H=M!==null;break;case Number:H=M===null?null:Number(M);break;case Object:case Array:try{H=JSON.parse(M)}catch{H=null}}return H}},M1=(M,C)=>!g2(M,C),$1={attribute:!0,type:String,converter:z,reflect:!1,useDefault:!1,hasChanged:M1};Symbol.metadata??=Symbol("metadata"),L1.litPropertyMetadata??=new WeakMap;var g=class extends HTMLElement{static addInitializer(C){this._$Ei(),(this.l??=[]).push(C)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(C,H=$1){if(H.state&&(H.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(C)&&((H=Object.create(H)).wrapped=!0),this.elementProperties.set(C,H),!H.noAccessor){let V=Symbol(),L=this.getPropertyDescriptor(C,V,H);L!==void 0&&f2(this.prototype,C,L)}}static getPropertyDescriptor(C,H,V){let{get:L,set:r}=k2(this.prototype,C)??{get(){return this[H]},set(e){this[H]=e}};return{get:L,set(e){let i=L?.call(this);r?.call(this,e),this.requestUpdate(C,i,V)},configurable:!0,enumerable:!0}}static getPropertyOptions(C){return this.elementProperties.get(C)??$1}static _$Ei(){if(this.hasOwnProperty(G("elementProperties")))return;let C=y2(this);C.finalize(),C.l!==void 0&&(this.l=[...C.l]),this.elementProperties=new Map(C.elementProperties)}static finalize(){if(this.hasOwnProperty(G("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(G("properties"))){let H=this.properties,V=[...w2(H),...B2(H)];for(let L of V)this.createProperty(L,H[L])}let C=this[Symbol.metadata];if(C!==null){let H=litPropertyMetadata.get(C);if(H!==void 0)for(let[V,L]of H)this.elementProperties.set(V,L)}this._$Eh=new Map;for(let[H,V]of this.elementProperties){let L=this._$Eu(H,V);L!==void 0&&this._$Eh.set(L,H)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(C){let H=[];if(Array.isArray(C)){let V=new Set(C.flat(1/0).reverse());for(let L of V)H.unshift(c1(L))}else C!==void 0&&H.push(c1(C));return H}static _$Eu(C,H){let V=H.attribute;return V===!1?void 0:typeof V=="string"?V:typeof C=="string"?C.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(C=>this.enableUpdating=C),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(C=>C(this))}addController(C){(this._$EO??=new Set).add(C),this.renderRoot!==void 0&&this.isConnected&&C.hostConnected?.()}removeController(C){this._$EO?.delete(C)}_$E_(){let C=new Map,H=this.constructor.elementProperties;for(let V of H.keys())this.hasOwnProperty(V)&&(C.set(V,this[V]),delete this[V]);C.size>0&&(this._$Ep=C)}createRenderRoot(){let C=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return N1(C,this.constructor.elementStyles),C}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(C=>C.hostConnected?.())}enableUpdating(C){}disconnectedCallback(){this._$EO?.forEach(C=>C.hostDisconnected?.())}attributeChangedCallback(C,H,V){this._$AK(C,V)}_$ET(C,H){let V=this.constructor.elementProperties.get(C),L=this.constructor._$Eu(C,V);if(L!==void 0&&V.reflect===!0){let r=(V.converter?.toAttribute!==void 0?V.converter:z).toAttribute(H,V.type);this._$Em=C,r==null?this.removeAttribute(L):this.setAttribute(L,r),this._$Em=null}}_$AK(C,H){let V=this.constructor,L=V._$Eh.get(C);if(L!==void 0&&this._$Em!==L){let r=V.getPropertyOptions(L),e=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:z;this._$Em=L;let i=e.fromAttribute(H,r.type);this[L]=i??this._$Ej?.get(L)??i,this._$Em=null}}requestUpdate(C,H,V,L=!1,r){if(C!==void 0){let e=this.constructor;if(L===!1&&(r=this[C]),V??=e.getPropertyOptions(C),!((V.hasChanged??M1)(r,H)||V.useDefault&&V.reflect&&r===this._$Ej?.get(C)&&!this.hasAttribute(e._$Eu(C,V))))return;this.C(C,H,V)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(C,H,{useDefault:V,reflect:L,wrapped:r},e){V&&!(this._$Ej??=new Map).has(C)&&(this._$Ej.set(C,e??H??this[C]),r!==!0||e!==void 0)||(this._$AL.has(C)||(this.hasUpdated||V||(H=void 0),this._$AL.set(C,H)),L===!0&&this._$Em!==C&&(this._$Eq??=new Set).add(C))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(H){Promise.reject(H)}let C=this.scheduleUpdate();return C!=null&&await C,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[L,r]of this._$Ep)this[L]=r;this._$Ep=void 0}let V=this.constructor.elementProperties;if(V.size>0)for(let[L,r]of V){let{wrapped:e}=r,i=this[L];e!==!0||this._$AL.has(L)||i===void 0||this.C(L,void 0,r,i)}}let C=!1,H=this._$AL;try{C=this.shouldUpdate(H),C?(this.willUpdate(H),this._$EO?.forEach(V=>V.hostUpdate?.()),this.update(H)):this._$EM()}catch(V){throw C=!1,this._$EM(),V}C&&this._$AE(H)}willUpdate(C){}_$AE(C){this._$EO?.forEach(H=>H.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(C)),this.updated(C)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(C){return!0}update(C){this._$Eq&&=this._$Eq.forEach(H=>this._$ET(H,this[H])),this._$EM()}updated(C){}firstUpdated(C){}};g.elementStyles=[],g.shadowRootOptions={mode:"open"},g[G("elementProperties")]=new Map,g[G("finalized")]=new Map,b2?.({ReactiveElement:g}),(L1.reactiveElementVersions??=[]).push("2.1.2");var O1=globalThis,I1=M=>M,r1=O1.trustedTypes,_1=r1?r1.createPolicy("lit-html",{createHTML:M=>M}):void 0,g1="$lit$",f=`lit$${Math.random().toFixed(9).slice(2)}$`,f1="?"+f,T2=`<${f1}>`,F=document,q=()=>F.createComment(""),j=M=>M===null||typeof M!="object"&&typeof M!="function",k1=Array.isArray,q1=M=>k1(M)||typeof M?.[Symbol.iterator]=="function",h1=`[ 	
\f\r]`,K=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,U1=/-->/g,Q1=/>/g,b=RegExp(`>|${h1}(?:([^\\s"'>=/]+)(${h1}*=${h1}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),G1=/'/g,z1=/"/g,j1=/^(?:script|style|textarea|title)$/i,w1=M=>(C,...H)=>({_$litType$:M,strings:C,values:H}),v=w1(1),r5=w1(2),e5=w1(3),s=Symbol.for("lit-noChange"),d=Symbol.for("lit-nothing"),K1=new WeakMap,T=F.createTreeWalker(F,129);function J1(M,C){if(!k1(M)||!M.hasOwnProperty("raw"))throw Error("invalid template strings array");return _1!==void 0?_1.createHTML(C):C}var X1=(M,C)=>{let H=M.length-1,V=[],L,r=C===2?"<svg>":C===3?"<math>":"",e=K;for(let i=0;i<H;i++){let t=M[i],A,a,o=-1,m=0;for(;m<t.length&&(e.lastIndex=m,a=e.exec(t),a!==null);)m=e.lastIndex,e===K?a[1]==="!--"?e=U1:a[1]!==void 0?e=Q1:a[2]!==void 0?(j1.test(a[2])&&(L=RegExp("</"+a[2],"g")),e=b):a[3]!==void 0&&(e=b):e===b?a[0]===">"?(e=L??K,o=-1):a[1]===void 0?o=-2:(o=e.lastIndex-a[2].length,A=a[1],e=a[3]===void 0?b:a[3]==='"'?z1:G1):e===z1||e===G1?e=b:e===U1||e===Q1?e=K:(e=b,L=void 0);let p=e===b&&M[i+1].startsWith("/>")?" ":"";r+=e===K?t+T2:o>=0?(V.push(A),t.slice(0,o)+g1+t.slice(o)+f+p):t+f+(o===-2?i:p)}return[J1(M,r+(M[H]||"<?>")+(C===2?"</svg>":C===3?"</math>":"")),V]},J=class M{constructor({strings:C,_$litType$:H},V){let L;this.parts=[];let r=0,e=0,i=C.length-1,t=this.parts,[A,a]=X1(C,H);if(this.el=M.createElement(A,V),T.currentNode=this.el.content,H===2||H===3){let o=this.el.content.firstChild;o.replaceWith(...o.childNodes)}for(;(L=T.nextNode())!==null&&t.length<i;){if(L.nodeType===1){if(L.hasAttributes())for(let o of L.getAttributeNames())if(o.endsWith(g1)){let m=a[e++],p=L.getAttribute(o).split(f),n=/([.?@])?(.*)/.exec(m);t.push({type:1,index:r,name:n[2],strings:p,ctor:n[1]==="."?t1:n[1]==="?"?i1:n[1]==="@"?A1:D}),L.removeAttribute(o)}else o.startsWith(f)&&(t.push({type:6,index:r}),L.removeAttribute(o));if(j1.test(L.tagName)){let o=L.textContent.split(f),m=o.length-1;if(m>0){L.textContent=r1?r1.emptyScript:"";for(let p=0;p<m;p++)L.append(o[p],q()),T.nextNode(),t.push({type:2,index:++r});L.append(o[m],q())}}}else if(L.nodeType===8)if(L.data===f1)t.push({type:2,index:r});else{let o=-1;for(;(o=L.data.indexOf(f,o+1))!==-1;)t.push({type:7,index:r}),o+=f.length-1}r++}}static createElement(C,H){let V=F.createElement("template");return V.innerHTML=C,V}};function R(M,C,H=M,V){if(C===s)return C;let L=V!==void 0?H._$Co?.[V]:H._$Cl,r=j(C)?void 0:C._$litDirective$;return L?.constructor!==r&&(L?._$AO?.(!1),r===void 0?L=void 0:(L=new r(M),L._$AT(M,H,V)),V!==void 0?(H._$Co??=[])[V]=L:H._$Cl=L),L!==void 0&&(C=R(M,L._$AS(M,C.values),L,V)),C}var e1=class{constructor(C,H){this._$AV=[],this._$AN=void 0,this._$AD=C,this._$AM=H}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(C){let{el:{content:H},parts:V}=this._$AD,L=(C?.creationScope??F).importNode(H,!0);T.currentNode=L;let r=T.nextNode(),e=0,i=0,t=V[0];for(;t!==void 0;){if(e===t.index){let A;t.type===2?A=new W(r,r.nextSibling,this,C):t.type===1?A=new t.ctor(r,t.name,t.strings,this,C):t.type===6&&(A=new o1(r,this,C)),this._$AV.push(A),t=V[++i]}e!==t?.index&&(r=T.nextNode(),e++)}return T.currentNode=F,L}p(C){let H=0;for(let V of this._$AV)V!==void 0&&(V.strings!==void 0?(V._$AI(C,V,H),H+=V.strings.length-2):V._$AI(C[H])),H++}},W=class M{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(C,H,V,L){this.type=2,this._$AH=d,this._$AN=void 0,this._$AA=C,this._$AB=H,this._$AM=V,this.options=L,this._$Cv=L?.isConnected??!0}get parentNode(){let C=this._$AA.parentNode,H=this._$AM;return H!==void 0&&C?.nodeType===11&&(C=H.parentNode),C}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(C,H=this){C=R(this,C,H),j(C)?C===d||C==null||C===""?(this._$AH!==d&&this._$AR(),this._$AH=d):C!==this._$AH&&C!==s&&this._(C):C._$litType$!==void 0?this.$(C):C.nodeType!==void 0?this.T(C):q1(C)?this.k(C):this._(C)}O(C){return this._$AA.parentNode.insertBefore(C,this._$AB)}T(C){this._$AH!==C&&(this._$AR(),this._$AH=this.O(C))}_(C){this._$AH!==d&&j(this._$AH)?this._$AA.nextSibling.data=C:this.T(F.createTextNode(C)),this._$AH=C}$(C){let{values:H,_$litType$:V}=C,L=typeof V=="number"?this._$AC(C):(V.el===void 0&&(V.el=J.createElement(J1(V.h,V.h[0]),this.options)),V);if(this._$AH?._$AD===L)this._$AH.p(H);else{let r=new e1(L,this),e=r.u(this.options);r.p(H),this.T(e),this._$AH=r}}_$AC(C){let H=K1.get(C.strings);return H===void 0&&K1.set(C.strings,H=new J(C)),H}k(C){k1(this._$AH)||(this._$AH=[],this._$AR());let H=this._$AH,V,L=0;for(let r of C)L===H.length?H.push(V=new M(this.O(q()),this.O(q()),this,this.options)):V=H[L],V._$AI(r),L++;L<H.length&&(this._$AR(V&&V._$AB.nextSibling,L),H.length=L)}_$AR(C=this._$AA.nextSibling,H){for(this._$AP?.(!1,!0,H);C!==this._$AB;){let V=I1(C).nextSibling;I1(C).remove(),C=V}}setConnected(C){this._$AM===void 0&&(this._$Cv=C,this._$AP?.(C))}},D=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(C,H,V,L,r){this.type=1,this._$AH=d,this._$AN=void 0,this.element=C,this.name=H,this._$AM=L,this.options=r,V.length>2||V[0]!==""||V[1]!==""?(this._$AH=Array(V.length-1).fill(new String),this.strings=V):this._$AH=d}_$AI(C,H=this,V,L){let r=this.strings,e=!1;if(r===void 0)C=R(this,C,H,0),e=!j(C)||C!==this._$AH&&C!==s,e&&(this._$AH=C);else{let i=C,t,A;for(C=r[0],t=0;t<r.length-1;t++)A=R(this,i[V+t],H,t),A===s&&(A=this._$AH[t]),e||=!j(A)||A!==this._$AH[t],A===d?C=d:C!==d&&(C+=(A??"")+r[t+1]),this._$AH[t]=A}e&&!L&&this.j(C)}j(C){C===d?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,C??"")}},t1=class extends D{constructor(){super(...arguments),this.type=3}j(C){this.element[this.name]=C===d?void 0:C}},i1=class extends D{constructor(){super(...arguments),this.type=4}j(C){this.element.toggleAttribute(this.name,!!C&&C!==d)}},A1=class extends D{constructor(C,H,V,L,r){super(C,H,V,L,r),this.type=5}_$AI(C,H=this){if((C=R(this,C,H,0)??d)===s)return;let V=this._$AH,L=C===d&&V!==d||C.capture!==V.capture||C.once!==V.once||C.passive!==V.passive,r=C!==d&&(V===d||L);L&&this.element.removeEventListener(this.name,this,V),r&&this.element.addEventListener(this.name,this,C),this._$AH=C}handleEvent(C){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,C):this._$AH.handleEvent(C)}},o1=class{constructor(C,H,V){this.element=C,this.type=6,this._$AN=void 0,this._$AM=H,this.options=V}get _$AU(){return this._$AM._$AU}_$AI(C){R(this,C)}},Y1={M:g1,P:f,A:f1,C:1,L:X1,R:e1,D:q1,V:R,I:W,H:D,N:i1,U:A1,B:t1,F:o1},F2=O1.litHtmlPolyfillSupport;F2?.(J,W),(O1.litHtmlVersions??=[]).push("3.3.3");var C2=(M,C,H)=>{let V=H?.renderBefore??C,L=V._$litPart$;if(L===void 0){let r=H?.renderBefore??null;V._$litPart$=L=new W(C.insertBefore(q(),r),r,void 0,H??{})}return L._$AI(M),L};var B1=globalThis,k=class extends g{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let C=super.createRenderRoot();return this.renderOptions.renderBefore??=C.firstChild,C}update(C){let H=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(C),this._$Do=C2(H,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return s}};k._$litElement$=!0,k.finalized=!0,B1.litElementHydrateSupport?.({LitElement:k});var R2=B1.litElementPolyfillSupport;R2?.({LitElement:k});(B1.litElementVersions??=[]).push("4.2.2");var D2={attribute:!0,type:String,converter:z,reflect:!1,hasChanged:M1},E2=(M=D2,C,H)=>{let{kind:V,metadata:L}=H,r=globalThis.litPropertyMetadata.get(L);if(r===void 0&&globalThis.litPropertyMetadata.set(L,r=new Map),V==="setter"&&((M=Object.create(M)).wrapped=!0),r.set(H.name,M),V==="accessor"){let{name:e}=H;return{set(i){let t=C.get.call(this);C.set.call(this,i),this.requestUpdate(e,t,M,!0,i)},init(i){return i!==void 0&&this.C(e,void 0,M,i),i}}}if(V==="setter"){let{name:e}=H;return function(i){let t=this[e];C.call(this,i),this.requestUpdate(e,t,M,!0,i)}}throw Error("Unsupported decorator location: "+V)};function a1(M){return(C,H)=>typeof H=="object"?E2(M,C,H):((V,L,r)=>{let e=L.hasOwnProperty(r);return L.constructor.createProperty(r,V),e?Object.getOwnPropertyDescriptor(L,r):void 0})(M,C,H)}function X(M){return a1({...M,state:!0,attribute:!1})}var N2=M=>typeof M=="number"?M*1e3:Date.parse(M),p1=class{constructor(C,H){this.hass=C;this.language=H;this.skew=0;this.formats=new Map;this.relative=new Intl.RelativeTimeFormat(H,{numeric:"auto"})}set(C){this.skew=C*1e3-Date.now()}get now(){return(Date.now()+this.skew)/1e3}time(C,H=!1){let V=this.hass.locale.time_format,L=V==="12"?"h12":V==="24"?"h23":void 0,r=H?"2-digit":void 0;return this.format(C,{hour:"numeric",minute:"2-digit",second:r,hourCycle:L})}dateOf(C){return this.format(C,{dateStyle:"short"},"sv")}hourOf(C){return Number(this.format(C,{hour:"numeric",hourCycle:"h23"},"en"))}date(C){let H=C.slice(0,4)===this.dateOf(this.now).slice(0,4);return this.format(C,{year:H?void 0:"numeric",month:"short",day:"numeric",weekday:"short",timeZone:"UTC"})}inDays(C){let H=this.words(C,"day");return H.charAt(0).toUpperCase()+H.slice(1)}day(C){let H=this.dateOf(C),V=(Date.parse(H)-Date.parse(this.dateOf(this.now)))/864e5;return Math.abs(V)<=1?this.inDays(V):this.date(H)}when(C,H=!1){let V=this.time(C,H);return this.dateOf(C)===this.dateOf(this.now)?V:`${this.day(C)} ${V}`}words(C,H){let V=this.relative.format(C,H);return this.language==="ja"?V.replace(" ",""):V}format(C,H,V=this.language){let L=JSON.stringify([V,H]),r=this.formats.get(L);if(!r){let e=this.hass.config.time_zone;r=new Intl.DateTimeFormat(V,{timeZone:e,...H}),this.formats.set(L,r)}return r.format(N2(C))}};var w="companion",K5=`/config/integrations/integration/${w}`,W2=["config_subentries","entity","exceptions","options","selector"],y1=M=>[M.language,M.locale.time_format,M.config.time_zone,M.themes.darkMode,M.dockedSidebar].join(),H2=(M,C)=>M.replace(/\{(\w+)\}/g,(H,V)=>`${C[V]??H}`),m1=class{constructor(C,H){this.hass=C;this.words=H;this.entryId="";this.translations={};this.t=(C,H={})=>H2(this.words[this.language][C]??this.words.en[C]??C,H);this.language=C.language.startsWith("ja")?"ja":"en",this.clock=new p1(C,this.language)}async load(C=W2){let H=await Promise.all(C.map(V=>this.hass.callWS({type:"frontend/get_translations",language:this.language,category:V,integration:[w]})));this.translations=Object.assign({},...H.map(V=>V.resources))}named(C,H){let V=`${C}.${H}`;return V in this.words.en?this.t(V):H}translated(C,H={}){return H2(this.translations[`component.${w}.${C}`]??"",H)}option(C,H){return this.translated(`selector.${C}.options.${H}`)||H}explain(C){if(!this.hass.connection.connected)return this.t("offline");let H=C,V=`exceptions.${H.translation_key}.message`,L=H.translation_placeholders??{},r=L[`reason_${this.language}`]??L.reason;return this.translated(V,{...L,reason:r})||H.body?.message||H.message||this.t("failed")}command(C,H={}){return this.hass.callWS({type:`${w}/${C}`,...H})}async ask(C,H){let V={domain:w,service:C,service_data:H,return_response:!0};return(await this.hass.callWS({type:"call_service",...V})).response}action(C,H,V=w){return this.hass.callWS({type:"call_service",domain:V,service:C,service_data:H})}};var $2=2e3,$=class{constructor(C,H,V=()=>({})){this.host=C;this.view=H;this.fields=V;this.current=!1;this.subscribe=async()=>{this.end();let C=this.attempt={};try{let H=await this.connection.subscribeMessage(V=>C===this.attempt&&this.take(V),{type:`${w}/view/${this.view}`,...this.fields()},{resubscribe:!1});C.end=()=>{H().catch(()=>{})},C!==this.attempt&&C.end()}catch{if(C!==this.attempt||!this.connection?.connected)return;this.retry=setTimeout(this.subscribe,$2),this.error={translation_key:"panel_not_running"},this.host.requestUpdate()}};this.forget=()=>{this.attempt=void 0};C.addController(this)}hostConnected(){this.host.requestUpdate()}hostUpdate(){let C=JSON.stringify(this.fields());!this.host.home||!this.host.isConnected||C===this.asked||(this.asked=C,this.current=!1,this.connection||(this.connection=this.host.home.hass.connection,this.connection.addEventListener("ready",this.subscribe),this.connection.addEventListener("disconnected",this.forget)),this.subscribe())}hostDisconnected(){this.end(),this.connection?.removeEventListener("ready",this.subscribe),this.connection?.removeEventListener("disconnected",this.forget),this.connection=this.asked=void 0}end(){clearTimeout(this.retry),this.attempt?.end?.(),this.attempt=void 0}take(C){this.host.home?.clock.set(C.now),this.data=C.data??this.data,this.error=C.error,this.current=!0,this.host.requestUpdate()}};var V2="M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z";var L2="M12,2L1,21H23M12,6L19.53,19H4.47M11,10V14H13V10M11,16V18H13V16";var M2="M12 12H17V17H12V12M19 3H18V1H16V3H8V1H6V3H5C3.9 3 3 3.9 3 5V19C3 20.1 3.9 21 5 21H19C20.1 21 21 20.1 21 19V5C21 3.9 20.1 3 19 3M19 5V7H5V5H19M5 19V9H19V19H5Z";var Y="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z";var r2="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M12 20C7.59 20 4 16.41 4 12S7.59 4 12 4 20 7.59 20 12 16.41 20 12 20M16.59 7.58L10 14.17L7.41 11.59L6 13L10 17L18 9L16.59 7.58Z";var e2="M12,20A8,8 0 0,0 20,12A8,8 0 0,0 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20M12,2A10,10 0 0,1 22,12A10,10 0 0,1 12,22C6.47,22 2,17.5 2,12A10,10 0 0,1 12,2M12.5,7V12.25L17,14.92L16.25,16.15L11,13V7H12.5Z";var P1="M11,9H13V7H11M12,20C7.59,20 4,16.41 4,12C4,7.59 7.59,4 12,4C16.41,4 20,7.59 20,12C20,16.41 16.41,20 12,20M12,2A10,10 0 0,0 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M11,17H13V11H11V17Z";var t2="M17,17H7V14L3,18L7,22V19H19V13H17M7,7H17V10L21,6L17,2V5H5V11H7V7Z";var i2="M12,4L9.91,6.09L12,8.18M4.27,3L3,4.27L7.73,9H3V15H7L12,20V13.27L16.25,17.53C15.58,18.04 14.83,18.46 14,18.7V20.77C15.38,20.45 16.63,19.82 17.68,18.96L19.73,21L21,19.73L12,10.73M19,12C19,12.94 18.8,13.82 18.46,14.64L19.97,16.15C20.62,14.91 21,13.5 21,12C21,7.72 18,4.14 14,3.23V5.29C16.89,6.15 19,8.83 19,12M16.5,12C16.5,10.23 15.5,8.71 14,7.97V10.18L16.45,12.63C16.5,12.43 16.5,12.21 16.5,12Z";var A2={info:"info",alert:"warning",urgent:"error"},I2={neutral:P1,info:P1,success:r2,warning:L2,error:V2},E=M=>v`<svg class="icon-svg" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${M} />
  </svg>`;var S=(M,C,H)=>v`<span class="chip ${M}"
    >${H?E(H):d}<span>${C}</span></span
  >`,O=(M,C)=>v`<div class="alert ${M}" role=${M==="error"?"alert":"status"}>
    ${E(I2[M])}
    <div class="grow">${C}</div>
  </div>`;var c=(...M)=>M.filter(Boolean).join(" · ");var b1={offline:"The connection to Home Assistant is lost. Reconnecting…",failed:"That did not work.",done:"Done",more:"{count} more",since:"Since {time}",acknowledge:"Acknowledge",acknowledged:"Acknowledged",garbage:"Garbage days","garbage.none":"No collections are set up yet","garbage.unknown":"Some dates are not known: {names}","garbage.put_out":"It's out","garbage.is_out":"Put out",faults:"Faults","faults.none":"Nothing is down","faults.open":"{count} open","faults.snooze":"Snooze 1 h","faults.snoozed":"Snoozed until {time}","faults.still_open":"The sensor still reports it, so it stays open, acknowledged.","faults.close":"Close",reminders:"Reminders","reminders.none":"Nothing is coming up","reminders.list":"Add or change reminders",warnings:"Weather warnings","warnings.none":"No warning or advisory for {names}","warnings.unknown":"Not known just now for {names}. Check the agency's website.",heat:"Heat","heat.unknown":"No reading","heat.still_danger":"The danger warning stands until there is a new reading.","heat.peak_today":"Peak today {wbgt}","card.description":"Today and tomorrow for the whole family: garbage, warnings, events and reminders.","card.nothing":"Nothing for today or tomorrow","card.as_of":"Shown as of {time}","card.unread":"Could not be read: {names}","card.paused":"Paused: {names}",paused:"Paused","garbage.paused":"Reminders paused","card.less":"Show fewer","card.ministry":"Ministry of the Environment","card.undo":"Undo","card.hush":"Hush 1 h","card.hushed":"Speakers are hushed until {time}, except for emergencies and reminders","card.some_hushed":"Some speakers are hushed until {time}","card.unhush":"End",hush:"Hush",events:"Events","events.all_day":"All day","garbage.turn":"{name}'s turn","care.pause":"Pause","garbage.night":"At night","garbage.deadline":"By {time}","garbage.next":"Next collection",questions:"Waiting for an answer","questions.unanswered":"No answer","questions.unasked":"Did not reach them","reminders.paused":"Paused","reminders.orphaned":"Its recipient was deleted","reminders.held":"{names} is paused, and will not get it","reminders.no_time":"Needs a time","reminders.resume":"Resume","warnings.last_read":"{name}: last read {time}","heat.and_cold":"Heat and cold","heat.as_of":"As of {time}","heat.peak":"{day} peaks at: {band}","heat.forecast_only":"No new data. This is an earlier forecast for {time}.",care:"Care","care.watching":"Watching","care.out":"Out","care.away":"Away","care.paused":"Paused","care.asking":"Asking if all is well","care.told":"No answer","care.blind":"The sensors are silent","care.dead":"Sensors silent: {count}","care.last_sign":"Last sign of life: {time}","heat.cold":"Cold"};var T1={offline:"Home Assistant との接続が切れています。再接続しています…",failed:"うまくいきませんでした。",done:"完了",more:"ほか{count}件",since:"{time} から",acknowledge:"了解",acknowledged:"確認済み",garbage:"ゴミの日","garbage.none":"まだ登録されていません","garbage.unknown":"日程がわからない日があります: {names}","garbage.put_out":"出した","garbage.is_out":"出しました",faults:"障害","faults.none":"止まっているものはありません","faults.open":"{count}件が続いています","faults.snooze":"1時間後に","faults.snoozed":"{time} まで保留","faults.still_open":"センサーがまだ検知しているため、確認済みにして残しました。","faults.close":"解決済みにする",reminders:"リマインダー","reminders.none":"予定はありません","reminders.list":"リマインダーを追加・変更",warnings:"気象警報","warnings.none":"{names}に警報・注意報は出ていません","warnings.unknown":"{names}は今、確認できません。気象庁のホームページをご覧ください。",heat:"暑さ","heat.unknown":"データなし","heat.still_danger":"新しいデータが届くまで、危険の警告は続いています。","heat.peak_today":"今日の最高 {wbgt}","card.description":"家族みんなの今日と明日。ゴミの日、警報、予定、リマインダーを表示します。","card.nothing":"今日と明日は何もありません","card.as_of":"{time} 時点の表示です","card.unread":"読み込めませんでした: {names}","card.paused":"一時停止中: {names}",paused:"一時停止中","garbage.paused":"お知らせ停止中","card.less":"閉じる","card.ministry":"環境省","card.undo":"元に戻す","card.hush":"1時間静かに","card.hushed":"{time} まで静かにしています（緊急のお知らせとリマインダーは話します）","card.some_hushed":"一部のスピーカーは {time} まで静かにしています","card.unhush":"解除",hush:"静かにする",events:"予定","events.all_day":"終日","garbage.turn":"{name}の番","care.pause":"一時停止","garbage.night":"夜に出す","garbage.deadline":"{time} まで","garbage.next":"次の収集",questions:"返事待ち","questions.unanswered":"返事がありません","questions.unasked":"届きませんでした","reminders.paused":"一時停止中","reminders.orphaned":"届け先が削除されています","reminders.held":"{names}は一時停止中のため、届きません","reminders.no_time":"時刻が未定","reminders.resume":"再開","warnings.last_read":"{name}の最後の確認: {time}","heat.and_cold":"暑さ・寒さ","heat.as_of":"{time} 時点","heat.peak":"{day}の最高: {band}","heat.forecast_only":"新しいデータがないため、以前の予報（{time} の値）です。",care:"見守り","care.watching":"見守り中","care.out":"外出中","care.away":"留守","care.paused":"一時停止中","care.asking":"声をかけています","care.told":"返事がありません","care.blind":"センサーが応答しません","care.dead":"応答のないセンサー {count}台","care.last_sign":"最後の動き: {time}","heat.cold":"寒い"};var n1=(M,C,H)=>M.translated(`entity.sensor.${C}.state.${H}`);function o2({t:M,clock:C},{data_at:H,problem:V}){return H&&(V||C.now-H>1800)?M("heat.as_of",{time:C.when(H)}):null}function F1(M,C){let{t:H,clock:V}=M,{problem:L,danger:r,now:e,official_alert:i}=C,t=[];return[i?.today,i?.tomorrow].forEach((A,a)=>{if(!A||A==="none")return;let o=n1(M,"official_heat_alert",A);t.push(["error",`${V.inDays(a)}: ${o}`])}),r&&!e&&t.push(["error",H("heat.still_danger")]),L&&t.push(["warning",n1(M,"heat_data",L)]),e&&C.forecast_only&&t.push(["warning",H("heat.forecast_only",{time:V.when(e.time)})]),t}var v1={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},x1=M=>(...C)=>({_$litDirective$:M,values:C}),I=class{constructor(C){}get _$AU(){return this._$AM._$AU}_$AT(C,H,V){this._$Ct=C,this._$AM=H,this._$Ci=V}_$AS(C,H){return this.update(C,H)}update(C,H){return this.render(...H)}};var{I:_2}=Y1,a2=M=>M;var d2=()=>document.createComment(""),_=(M,C,H)=>{let V=M._$AA.parentNode,L=C===void 0?M._$AB:C._$AA;if(H===void 0){let r=V.insertBefore(d2(),L),e=V.insertBefore(d2(),L);H=new _2(r,e,M,M.options)}else{let r=H._$AB.nextSibling,e=H._$AM,i=e!==M;if(i){let t;H._$AQ?.(M),H._$AM=M,H._$AP!==void 0&&(t=M._$AU)!==e._$AU&&H._$AP(t)}if(r!==L||i){let t=H._$AA;for(;t!==r;){let A=a2(t).nextSibling;a2(V).insertBefore(t,L),t=A}}}return H},B=(M,C,H=M)=>(M._$AI(C,H),M),U2={},p2=(M,C=U2)=>M._$AH=C,m2=M=>M._$AH,l1=M=>{M._$AR(),M._$AA.remove()};var n2=(M,C,H)=>{let V=new Map;for(let L=C;L<=H;L++)V.set(M[L],L);return V},Z1=x1(class extends I{constructor(M){if(super(M),M.type!==v1.CHILD)throw Error("repeat() can only be used in text expressions")}dt(M,C,H){let V;H===void 0?H=C:C!==void 0&&(V=C);let L=[],r=[],e=0;for(let i of M)L[e]=V?V(i,e):e,r[e]=H(i,e),e++;return{values:r,keys:L}}render(M,C,H){return this.dt(M,C,H).values}update(M,[C,H,V]){let L=m2(M),{values:r,keys:e}=this.dt(C,H,V);if(!Array.isArray(L))return this.ut=e,r;let i=this.ut??=[],t=[],A,a,o=0,m=L.length-1,p=0,n=r.length-1;for(;o<=m&&p<=n;)if(L[o]===null)o++;else if(L[m]===null)m--;else if(i[o]===e[p])t[p]=B(L[o],r[p]),o++,p++;else if(i[m]===e[n])t[n]=B(L[m],r[n]),m--,n--;else if(i[o]===e[n])t[n]=B(L[o],r[n]),_(M,t[n+1],L[o]),o++,n--;else if(i[m]===e[p])t[p]=B(L[m],r[p]),_(M,L[o],L[m]),m--,p++;else if(A===void 0&&(A=n2(e,p,n),a=n2(i,o,m)),A.has(i[o]))if(A.has(i[m])){let l=a.get(e[p]),Z=l!==void 0?L[l]:null;if(Z===null){let x=_(M,L[o]);B(x,r[p]),t[p]=x}else t[p]=B(Z,r[p]),_(M,L[o],Z),L[l]=null;p++}else l1(L[m]),m--;else l1(L[o]),o++;for(;p<=n;){let l=_(M,t[n+1]);B(l,r[p]),t[p++]=l}for(;o<=m;){let l=L[o++];l!==null&&l1(l)}return this.ut=e,p2(M,t),s}});var v2="important",Q2=" !"+v2,x2=x1(class extends I{constructor(M){if(super(M),M.type!==v1.ATTRIBUTE||M.name!=="style"||M.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(M){return Object.keys(M).reduce((C,H)=>{let V=M[H];return V==null?C:C+`${H=H.includes("-")?H:H.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${V};`},"")}update(M,[C]){let{style:H}=M.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(C)),this.render(C);for(let V of this.ft)C[V]==null&&(this.ft.delete(V),V.includes("-")?H.removeProperty(V):H[V]=null);for(let V in C){let L=C[V];if(L!=null){this.ft.add(V);let r=typeof L=="string"&&L.endsWith(Q2);V.includes("-")||r?H.setProperty(V,r?L.slice(0,-11):L,r?v2:""):H[V]=L}}return s}});function l2(M,C,H){M.dispatchEvent(new CustomEvent(C,{detail:H,bubbles:!0,composed:!0}))}var G2=h`
  :host {
    display: block;
    min-width: 0;
  }
  * {
    box-sizing: border-box;
  }
  h1,
  h2,
  h3,
  p,
  ul,
  ol,
  dl,
  dd,
  pre {
    margin: 0;
    padding: 0;
  }
  ul,
  ol {
    list-style: none;
  }
  h2 {
    font-size: var(--ha-font-size-l);
    font-weight: var(--ha-font-weight-medium);
  }
  h3 {
    font-size: var(--ha-font-size-m);
    font-weight: var(--ha-font-weight-medium);
  }
  a {
    color: var(--ha-color-text-link);
  }
  :focus-visible {
    outline: 2px solid var(--primary-color);
    outline-offset: 2px;
  }
  .icon-svg {
    flex: none;
    width: var(--icon-size, 24px);
    height: var(--icon-size, 24px);
    fill: currentColor;
  }
  .secondary {
    color: var(--secondary-text-color);
  }
  .small {
    font-size: var(--ha-font-size-s);
  }
  .text {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .clamp {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  time,
  .figure {
    font-variant-numeric: tabular-nums;
  }
  pre,
  code {
    font-family: var(--ha-font-family-code);
    font-size: var(--ha-font-size-s);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .stale {
    opacity: 0.5;
  }
`,z2=h`
  .stack {
    display: flex;
    flex-direction: column;
    gap: var(--ha-space-4);
    min-width: 0;
  }
  .tight {
    gap: var(--ha-space-2);
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--ha-space-1) var(--ha-space-2);
  }
  .grow {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .card {
    min-width: 0;
    background: var(--ha-card-background, var(--card-background-color));
    border: var(--ha-card-border-width, 1px) solid
      var(--ha-card-border-color, var(--divider-color));
    border-radius: var(--ha-card-border-radius, var(--ha-border-radius-lg));
    box-shadow: var(--ha-card-box-shadow, none);
  }
  .card > header {
    display: flex;
    align-items: center;
    gap: var(--ha-space-3);
    min-height: 64px;
    padding: var(--ha-space-3) var(--ha-space-4);
    line-height: 1.4;
  }
  .card > footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--ha-space-2);
    padding: var(--ha-space-2);
    border-top: 1px solid var(--divider-color);
  }
  .content {
    padding: 0 var(--ha-space-4) var(--ha-space-4);
  }
  .row {
    display: flex;
    align-items: center;
    gap: var(--ha-space-2) var(--ha-space-3);
    min-height: 56px;
    padding: var(--ha-space-2) var(--ha-space-4);
    border-top: 1px solid var(--divider-color);
  }
  .facts {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--ha-space-1) var(--ha-space-4);
    overflow-wrap: anywhere;
  }
  .facts dt {
    color: var(--secondary-text-color);
  }
  .well {
    padding: var(--ha-space-3);
    border-radius: var(--ha-border-radius-md);
    background: rgba(var(--rgb-primary-text-color), 0.05);
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(400px, 100%), 1fr));
    align-items: start;
    gap: var(--ha-space-4);
  }
  .meter {
    height: 6px;
    margin: 2px 0;
    overflow: hidden;
    border-radius: 3px;
    background: color-mix(in srgb, var(--tone) 20%, transparent);
  }
  .meter div {
    height: 100%;
    background: var(--tone);
  }
  .empty {
    display: grid;
    justify-items: center;
    gap: var(--ha-space-2);
    padding: var(--ha-space-12) var(--ha-space-6);
    text-align: center;
  }
  .empty p {
    max-width: 34em;
  }
`,K2=h`
  .neutral {
    --tone: var(--secondary-text-color);
  }
  .info {
    --tone: var(--primary-color);
  }
  .success {
    --tone: var(--success-color);
  }
  .warning {
    --tone: var(--warning-color);
  }
  .error {
    --tone: var(--error-color);
  }
  .disc,
  .chip,
  .alert {
    background: color-mix(in srgb, var(--tone) 15%, transparent);
  }
  .disc {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 50%;
    color: var(--tone);
  }
  .chip {
    --icon-size: 14px;
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: var(--ha-space-1);
    max-width: 100%;
    padding: 2px var(--ha-space-2);
    border-radius: var(--ha-border-radius-md);
    color: color-mix(in srgb, var(--tone) 50%, var(--primary-text-color));
    font-size: var(--ha-font-size-s);
    font-weight: var(--ha-font-weight-medium);
    line-height: 1.5;
  }
  .chip > span {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .alert {
    display: flex;
    align-items: center;
    gap: var(--ha-space-3);
    margin-bottom: var(--ha-space-4);
    padding: var(--ha-space-2) var(--ha-space-3);
    border-radius: var(--ha-border-radius-md);
  }
  .stack > .alert {
    margin: 0;
  }
  .alert > .icon-svg {
    color: var(--tone);
  }
`,q2=h`
  button,
  input,
  select,
  textarea {
    color: inherit;
    font: inherit;
  }
  button,
  summary {
    cursor: pointer;
  }
  .button {
    --icon-size: 18px;
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    max-width: 100%;
    min-height: 40px;
    padding: 0 var(--ha-space-3);
    border: 0;
    border-radius: var(--ha-border-radius-pill);
    background: none;
    color: var(--ha-color-on-primary-normal);
    font-weight: var(--ha-font-weight-medium);
    line-height: 1.2;
    text-decoration: none;
  }
  .button:hover {
    background: var(--ha-color-fill-primary-quiet-hover);
  }
  .button.tonal {
    padding: 0 var(--ha-space-4);
    background: var(--ha-color-fill-primary-normal-resting);
  }
  .button.tonal:hover {
    background: var(--ha-color-fill-primary-normal-hover);
  }
  .button.filled {
    padding: 0 var(--ha-space-4);
    background: var(--ha-color-fill-primary-loud-resting);
    color: var(--ha-color-on-primary-loud);
  }
  .button.filled:hover {
    background: var(--ha-color-fill-primary-loud-hover);
  }
  .button.danger {
    color: var(--ha-color-on-danger-normal);
  }
  .button.danger:hover {
    background: var(--ha-color-fill-danger-quiet-hover);
  }
  .button.icon {
    --icon-size: 22px;
    width: 40px;
    padding: 0;
    color: var(--secondary-text-color);
  }
  .button.icon:hover {
    background: rgba(var(--rgb-primary-text-color), 0.08);
  }
  .button[aria-busy="true"] {
    opacity: 0.6;
    cursor: progress;
  }
  .button:disabled {
    color: var(--ha-color-on-disabled-normal);
    pointer-events: none;
  }
  .button.filled:disabled,
  .button.tonal:disabled {
    background: var(--ha-color-fill-disabled-normal-resting);
  }
  .field {
    display: flex;
    flex-direction: column;
    justify-content: center;
    min-width: 0;
    min-height: 56px;
    padding: 6px var(--ha-space-4);
    border-radius: var(--ha-border-radius-sm) var(--ha-border-radius-sm) 0 0;
    background: var(--ha-color-form-background);
    box-shadow: inset 0 -1px var(--ha-color-border-neutral-loud);
  }
  .field:focus-within {
    box-shadow: inset 0 -2px var(--primary-color);
  }
  .field > span {
    color: var(--secondary-text-color);
    font-size: var(--ha-font-size-s);
  }
  .field > :is(input, select, textarea) {
    width: 100%;
    padding: 0;
    border: 0;
    outline: 0;
    background: none;
    /* Anything smaller makes an iPhone zoom in. */
    font-size: var(--ha-font-size-l);
    line-height: 1.5;
  }
  textarea {
    resize: vertical;
  }
  option {
    background: var(--card-background-color);
  }
  input[type="checkbox"] {
    flex: none;
    width: 18px;
    height: 18px;
    margin: 0;
    accent-color: var(--primary-color);
  }
`,S1=[G2,z2,K2,q2];var C1=class extends k{constructor(){super(...arguments);this.working=new Set}static{this.styles=S1}toast(H,V=!1){let L=document.querySelector("home-assistant")??this;l2(L,"hass-notification",{message:H,...V&&{duration:1e4}})}async attempt(H,V){if(!this.working.has(H)){this.working.add(H),this.requestUpdate();try{let L=await V();typeof L=="string"&&this.toast(L)}catch(L){this.toast(this.home.explain(L),!0)}finally{this.working.delete(H),this.requestUpdate()}}}button({label:H,run:V,key:L=H,look:r="plain",...e}){let i=({detail:t})=>(t<2||e.repeats)&&this.attempt(L,V);return v`<button
      type="button"
      class="button ${r}"
      title=${r==="icon"?H:d}
      aria-label=${r==="icon"?H:d}
      aria-busy=${this.working.has(L)}
      ?disabled=${e.disabled}
      @click=${i}
    >
      ${e.icon?E(e.icon):d}${r==="icon"?d:H}
    </button>`}showing(H,V){return v`
      ${H.error?O("warning",this.home.explain(H.error)):d}
      <div class=${H.error?"stale":""} aria-busy=${!H.current}>
        ${H.data?V(H.data):d}
      </div>
    `}};P([a1({attribute:!1})],C1.prototype,"home",2);var Z2=({t:M},{held_for:C})=>C.length?O("warning",M("reminders.held",{names:C.join(" / ")})):d;var S2=864e5,u2=5,j2=6e4,J2=2e4,X2={advisory:"info",warning:"warning",danger:"error",emergency:"error"},Y2={watching:"success",out:"neutral",away:"neutral",paused:"neutral",asking:"warning",told:"error",blind:"error"},u=M=>M?v`<p class="secondary small">${M}</p>`:d,N=class extends C1{constructor(){super(...arguments);this.events=new $(this,"events",()=>({language:this.home?.language}));this.opened=[];this.completed=[]}connectedCallback(){super.connectedCallback(),this.ticking=setInterval(()=>this.requestUpdate(),J2)}disconnectedCallback(){super.disconnectedCallback(),clearInterval(this.ticking)}dateIn(H){let{clock:V}=this.home,L=Date.parse(V.dateOf(V.now))+H*S2;return new Date(L).toISOString().slice(0,10)}daysUntil(H){return(Date.parse(H)-Date.parse(this.dateIn(0)))/S2}act(H,V,L,r=!1){if(!this.today.data?.may_act)return d;let e=!!this.today.error||!this.home.hass.connection.connected;return this.button({label:H,key:V,run:L,disabled:e,look:r?"tonal":"plain"})}call(H,V,L,r=!1){let e=()=>this.home.action(V,L);return this.act(H,V+JSON.stringify(L),e,r)}doubts(H){let{t:V}=this.home,L=this.events.data?.items.filter(A=>A.missing)??[],r=this.events.error&&!this.today.error||L.some(A=>!A.text),e=[...Object.entries(H).flatMap(([A,a])=>a===null?V(A):[]),...H.heat?.failed??[],...r?[V("events")]:[]],i=H.garbage?.unknown??[];return[...new Set([!!H.paused?.length&&V("card.paused",{names:H.paused.join(" / ")}),e.length>0&&V("card.unread",{names:e.join(" / ")}),i.length>0&&V("garbage.unknown",{names:i.join(" / ")}),...L.map(A=>A.text)])].filter(Boolean).map(A=>O("warning",A))}hushButton({hush:H}){return!H||H.hushed===H.speakers?d:this.call(this.home.t("card.hush"),"hush",{})}hushed({hush:H}){let{t:V,clock:L}=this.home;if(!H?.until||H.until<=L.now)return d;let r=H.hushed<H.speakers?"card.some_hushed":"card.hushed";return v`<div class="alert neutral" role="status">
      ${E(i2)}
      <p class="grow">${V(r,{time:L.when(H.until)})}</p>
      ${this.call(V("card.unhush"),"hush",{duration:0})}
    </div>`}warningRows({warnings:H,unknown:V,last_read:L}){let{t:r,clock:e}=this.home,i=V.map(A=>{let a=L[A],o=a&&r("warnings.last_read",{name:A,time:e.when(a)});return v`<li class="row note">
        ${O("warning",[r("warnings.unknown",{names:A}),u(o||null)])}
      </li>`});return[...H.map(({place:A,name:a,river:o,grade:m,since:p})=>v`<li class="row">
          <div class="line grow warned">
            ${S(X2[m],a)}
            ${u(c(A,o,r("since",{time:e.when(p)})))}
          </div>
        </li>`),...i]}collectionRows({date:H,categories:V},L=d){let r=new Map;for(let e of V){let i=JSON.stringify([e.turn,e.out,e.by,e.deadline,e.night,e.paused]);r.set(i,[...r.get(i)??[],e])}return[...r.values()].map(e=>this.share(H,e,L))}share(H,V,L){let{t:r,clock:e}=this.home,{turn:i,out:t,at:A,by:a,deadline:o,night:m,paused:p}=V[0],n=this.daysUntil(H)<=1,l=async()=>{for(let{name:U}of V)await this.home.action("garbage_done",{date:H,name:U,undo:t})},Z=r(t?"card.undo":"garbage.put_out"),x=n?V.map(U=>U.note):[],s2=c(r("garbage.is_out"),a,A!==null&&e.when(A));return v`<li class="row">
      ${L}
      <div class="grow">
        <div class="line">
          ${V.map(({name:U,colour:c2})=>v`<span class="category" style=${x2({"--tone":c2})}
                >${U}</span
              >`)}
          ${t?S("success",s2,Y):d}
          ${p&&!t?S("warning",r("garbage.paused")):d}
        </div>
        ${t?d:u(c(i&&r("garbage.turn",{name:i}),m&&r("garbage.night"),o&&r("garbage.deadline",{time:o}),...x))}
      </div>
      ${n||t?this.act(Z,H+V[0].name,l,!t):d}
    </li>`}eventRows(H){let{t:V,clock:L}=this.home,r=(this.events.data?.items??[]).filter(e=>e.date===H&&!e.missing);return this.folded(H,r,(e,i)=>i,({text:e,time:i})=>v`<li class="row">
          <span class="secondary">${E(M2)}</span>
          <h3 class="figure">${i?L.time(i):V("events.all_day")}</h3>
          <p class="grow">${e}</p>
        </li>`)}questionRows(H){let V=L=>this.question(L);return H.length?[Z1(H,L=>L.id,V)]:[]}question({id:H,name:V,due:L,outcome:r,closed:e,by:i,urgent:t,...A}){let{t:a,clock:o}=this.home,m=r==="answered",p=a(t?"acknowledge":"done");return v`<li class="row">
      <div class="grow">
        <p class="text">${V}</p>
        <div class="line">
          ${u(c(o.when(L),...A.for))}
          ${m?S("success",c(a("done"),i,o.when(e)),Y):r?S("error",a(`questions.${r}`)):d}
        </div>
      </div>
      ${m?this.call(a("card.undo"),"undo_done",{id:H}):this.call(p,"acknowledge",{id:H,done:!t},!0)}
    </li>`}careRows(H,V=!1){let{t:L,clock:r}=this.home;return H.map(e=>{let{id:i,person:t,state:A,last_sign:a,paused_since:o,dead_sensors:m}=e,p=a&&L("care.last_sign",{time:r.when(a)}),n=A!=="paused",l=()=>this.home.command("pause_care",{watch:i,paused:n}),Z=m.length;return v`<li class="row">
        <div class="grow">
          <div class="line">
            <h3>${t}</h3>
            ${S(Y2[A],L(`care.${A}`))}
            ${Z&&A!=="blind"?S("warning",L("care.dead",{count:Z})):d}
          </div>
          ${u(p)}
        </div>
        ${V&&(n||o)?this.act(L(n?"care.pause":"reminders.resume"),i,l):d}
      </li>`})}faultRows({count:H,newest:V},L=!1){let r=e=>this.fault(e,L);return this.folded("faults",V,e=>e.topic,r,H)}fault(H,V){let{topic:L,text:r,level:e,since:i,acknowledged:t,snoozed_until:A}=H,{t:a,clock:o}=this.home,m=async()=>{let{still_open:n}=await this.home.ask("close_fault",{topic:L});return n.length?a("faults.still_open"):void 0},p=A&&a("faults.snoozed",{time:o.when(A)});return v`<li class="row fault">
      <p class="text">${r}</p>
      <div class="line grow">
        ${S(A2[e],this.home.option("level",e))}
        ${t?S("success",a("acknowledged"),Y):d}
        ${p?S("neutral",p,e2):d}
        ${u(a("since",{time:o.when(i)}))}
      </div>
      <div class="actions">
        ${t?d:this.call(a("acknowledge"),"acknowledge",{topic:L})}
        ${t||p||!V?d:this.call(a("faults.snooze"),"snooze_fault",{topic:L})}
        ${V?this.act(a("faults.close"),`close${L}`,m):d}
      </div>
    </li>`}reminderRows({count:H,rows:V,entity_id:L}){let r=new Set(V.map(t=>t.id)),e=this.completed.filter(t=>!r.has(t.id)),i=[...e,...V].sort((t,A)=>(t.next??1e12)-(A.next??1e12));return this.folded("reminders",i,t=>t.id,t=>this.reminder(t,!r.has(t.id)),H+e.length,L&&`/todo?entity_id=${L}`)}reminder(H,V){let{t:L,clock:r}=this.home,{id:e,name:i,next:t,repeats:A,needs_time:a}=H,o=!t&&L(a?"reminders.no_time":"reminders.paused");return v`<li class="row">
      ${t?v`<div class="day figure">
              <h3>${r.time(t)}</h3>
              ${u(r.day(t))}
            </div>`:d}
      <div class="grow">
        <p class="text">${i}</p>
        <div class="line">
          ${V?S("success",L("done"),Y):o?S("warning",o):d}
          ${A?S("neutral",A[this.home.language],t2):d}
          ${H.orphaned?S("error",L("reminders.orphaned")):d}
          ${u(c(...H.for))}
        </div>
        ${t&&!V?Z2(this.home,H):d}
      </div>
      ${V?this.call(L("card.undo"),"complete_reminder",{id:e,undo:!0}):this.reminderButton(H)}
    </li>`}reminderButton(H){let{t:V}=this.home,{id:L,next:r,repeats:e,needs_time:i,agent:t}=H;return t||e&&r?d:!r&&!i?this.call(V("reminders.resume"),"resume_reminder",{id:L}):this.act(V("done"),L,async()=>{let A={...H};this.completed=[...this.completed.filter(o=>o.id!==L),A];let a=()=>this.completed=this.completed.filter(o=>o!==A);setTimeout(a,j2),await this.home.action("complete_reminder",{id:L}).catch(o=>{throw a(),o})})}folded(H,V,L,r,e=V.length,i){if(!V.length)return[];if(e<=u2+1)return[Z1(V,L,r)];let{t}=this.home,A=this.opened.includes(H),a=A?V:V.slice(0,u2),o=t("more",{count:(e-a.length).toLocaleString("en")}),m=()=>{let n=this.opened.filter(l=>l!==H);this.opened=A?n:[...n,H]},p=i?v`<a class="button" href=${i}>${o}</a>`:o;return[Z1(a,L,r),v`<li class="row more">
        ${A&&e>a.length?p:d}
        <button class="button" aria-expanded=${A} @click=${m}>
          ${A?t("card.less"):o}
        </button>
      </li>`]}static{this.styles=[S1,h`
      .day {
        flex: none;
        min-width: 4.5em;
        line-height: 1.3;
      }
      .row > span .icon-svg {
        display: block;
      }
      .category {
        display: inline-flex;
        align-items: center;
        gap: var(--ha-space-2);
        padding: 3px var(--ha-space-3) 3px 10px;
        border-radius: var(--ha-border-radius-xl);
        background: color-mix(in srgb, var(--tone) 18%, transparent);
        font-weight: var(--ha-font-weight-medium);
      }
      .category::before {
        content: "";
        flex: none;
        width: 10px;
        height: 10px;
        border-radius: 50%;
        background: var(--tone);
      }
      .warned .chip {
        font-size: var(--ha-font-size-l);
      }
      .note .alert {
        flex: 1;
        margin: 0;
      }
      .more {
        justify-content: center;
        padding-block: 0;
      }
      .fault {
        flex-wrap: wrap;
        row-gap: var(--ha-space-1);
      }
      .fault .text {
        width: 100%;
      }
      .fault .line {
        flex-basis: max-content;
      }
      .actions {
        display: flex;
        flex-wrap: wrap;
        margin-left: auto;
      }
    `]}};P([X()],N.prototype,"opened",2),P([X()],N.prototype,"completed",2);var R1="companion-card",y=(M,C,H=null)=>C.length?v`<section aria-label=${M}>
        <header class="line">
          <h2>${M}</h2>
          ${u(H)}
        </header>
        <ul>
          ${C}
        </ul>
      </section>`:d,u1=class extends N{constructor(){super(...arguments);this.today=new $(this,"card");this.online=!0;this.looks=""}setConfig(){}getCardSize(){return 8}getGridOptions(){return{columns:12,min_columns:9}}static getConfigForm(){return{schema:[]}}set hass(H){this.online=H.connection.connected,this.home&&(this.home.hass=H),this.online&&this.looks!==y1(H)&&this.moveIn(H)}async moveIn(H){let V=new m1(H,{en:b1,ja:T1}),L=this.looks=y1(H);try{await V.load(["entity","exceptions","selector"])}catch{this.looks="";return}this.home&&V.clock.set(this.home.clock.now),L===this.looks&&(this.home=V)}render(){let{home:H}=this;if(!H)return d;let{t:V,clock:L}=H,{data:r,error:e}=this.today,i=this.online?e&&H.explain(e):V("offline");r&&!i&&(this.liveAt=L.now);let t=this.liveAt&&V("card.as_of",{time:L.when(this.liveAt)});return v`<div class="card" lang=${H.language}>
      <div class="top">
        <h1 class="grow">${L.date(this.dateIn(0))}</h1>
        ${r&&this.hushButton(r)}
      </div>
      ${i?O("warning",[i,u(t||null)]):d}
      <div class=${i?"stale":""}>${r&&this.day(r)}</div>
    </div>`}day(H){let{t:V}=this.home,{warnings:L,questions:r,heat:e,faults:i,reminders:t}=H,A=e?[...e.places,...e.rooms]:[],a=A.some(x=>x.danger||F1(this.home,x)[0]?.[0]==="error"),o=A.flatMap(x=>x.hours??[]),m=o.some(x=>x.source.startsWith("ministry")),p=y(V("heat.and_cold"),A.map(x=>this.watch(x,e)),c(o.length>0&&"Open-Meteo.com",m&&V("card.ministry"))),n=[L&&y(V("warnings"),this.warningRows(L),L.attribution),a&&p,r&&y(V("questions"),this.questionRows(r)),H.care&&y(V("care"),this.careRows(H.care)),...this.days(H),t&&y(V("reminders"),this.reminderRows(t)),!a&&p,i&&y(V("faults"),this.faultRows(i))].map(x=>x||d),l=this.doubts(H),Z=this.events.data&&!l.length&&n.every(x=>x===d);return v`${l}${this.hushed(H)}${n}
    ${Z?v`<p class="content secondary">${V("card.nothing")}</p>`:d}`}days({garbage:H}){let{t:V,clock:L}=this.home,r=H?.days.filter(A=>A.date>=this.dateIn(0))??[],e=[0,1].map(A=>{let a=this.dateIn(A),o=r.find(p=>p.date===a),m=o?this.collectionRows(o):[];return m.push(...this.eventRows(a)),y(L.inDays(A),m,A?L.date(a):null)}),[i]=r;if(!i||this.daysUntil(i.date)<=1)return e;let t=this.collectionRows(i);return[...e,y(V("garbage.next"),t,L.date(i.date))]}watch(H,{bands:V}){let{home:L}=this,{name:r,now:e,temperature:i,humidity:t,today:A,tomorrow:a}=H,o=Z=>n1(L,"heat_band",Z),m=Z=>V.findIndex(x=>x.key===Z),p=[A,a].map((Z,x)=>Z&&m(Z.band)>0&&L.t("heat.peak",{day:L.clock.inDays(x),band:o(Z.band)})),n=e&&m(e.band)>0?S(m(e.band)>1?"error":"warning",`${o(e.band)} · WBGT ${e.wbgt.toFixed(H.hours?1:0)}`):d,l=c(i!==null&&`${i.toFixed(1)} °C`,t!==null&&`${t}%`);return v`<li class="row">
      <div class="grow">
        <div class="line">
          <h3>${r}</h3>
          ${e?n:S("neutral",L.t("heat.unknown"))}
          ${H.cold&&!H.hours?S("info",L.t("heat.cold")):d}
        </div>
        ${u(c(l,o2(L,H),...p))}
        ${F1(L,H).map(([Z,x])=>O(Z,x))}
      </div>
    </li>`}static{this.styles=[...N.styles,h`
      .card {
        padding-bottom: var(--ha-space-2);
        color: var(--primary-text-color);
        font-size: var(--ha-font-size-l);
        line-break: strict;
        word-break: auto-phrase;
      }
      .top {
        display: flex;
        align-items: center;
        min-height: 64px;
        padding: 0 var(--ha-space-2) 0 var(--ha-space-4);
      }
      h1 {
        font-size: var(--ha-font-size-2xl);
        font-weight: var(--ha-font-weight-normal);
      }
      h2 {
        color: var(--ha-color-on-primary-normal);
      }
      h3 {
        font-size: inherit;
      }
      .small,
      .chip,
      .alert {
        font-size: var(--ha-font-size-m);
      }
      section {
        padding: var(--ha-space-2) 0 var(--ha-space-1);
        border-top: 1px solid var(--divider-color);
      }
      section > header {
        padding: 0 var(--ha-space-4);
      }
      .row {
        min-height: 48px;
        padding-block: var(--ha-space-1);
        border: 0;
      }
      .alert {
        margin: 0 var(--ha-space-4) var(--ha-space-3);
      }
      .row .alert {
        margin: var(--ha-space-1) 0;
      }
      .button {
        min-width: 72px;
        min-height: 48px;
      }
    `]}};P([X()],u1.prototype,"online",2);if(!customElements.get(R1)){customElements.define(R1,u1);let M=document.documentElement.lang.startsWith("ja")?T1:b1;(window.customCards??=[]).push({type:R1,name:"Companion",description:M["card.description"],preview:!0})}
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
lit-html/directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/style-map.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
