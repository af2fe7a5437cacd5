// Words that customers and shops use for the same thing, model-written. Each line is one meaning, and
// a word may be on several. They are spelled as `wordsOf` gives them, and in any form that has the stem.

export const ENGLISH_SYNONYMS = `
  refund reimburse reimbursement repay
  exchange swap switch
  replace replacement substitute
  cancel cancellation void revoke
  change modify amend edit alter update
  delete remove erase deactivate wipe
  order purchase buy bought
  ship shipment deliver delivery post postage
  ship dispatch
  send sent
  package parcel shipment
  carrier courier
  track trace follow
  arrive come receive
  lost missing stolen lose disappear vanish
  late delay overdue
  express expedited priority rush overnight urgent
  standard regular normal economy
  international abroad overseas worldwide foreign country
  uk britain england scotland wales kingdom
  eu europe european
  usa america
  duty tariff
  tax vat gst
  cost price fee charge rate expensive
  free complimentary
  long time deadline duration timeframe estimate
  window period deadline
  long fast soon quickly
  expire valid expiry expiration
  processing handling preparation fulfil fulfillment
  damaged broken cracked torn ripped smashed dented crushed stained
  defect defective faulty fault flaw broken broke break
  wrong incorrect mistake
  warranty guarantee guaranteed
  repair mend fix
  pay payment
  accept support allow
  method option
  declined refused rejected denied failed
  installment instalment financing klarna afterpay affirm
  invoice receipt bill
  discount coupon voucher promo promotion code
  sale markdown clearance reduced
  combine stack
  card certificate
  gift present
  reward loyalty point
  earn collect
  redeem spend
  student college university
  teacher educator
  stock restock availability unavailable backorder
  preorder presale
  size fit measurement
  big large larger bigger
  small smaller tight
  guide chart
  wash launder laundry clean care
  material fabric textile
  made manufacture produce factory origin
  clothes clothing garment apparel
  color colour
  worn wear
  sustainable ethical ethically eco environment recycled
  account profile
  password passcode
  reset recover forgot forgotten
  login signin
  register signup join
  data privacy gdpr
  unsubscribe optout
  newsletter marketing subscription
  subscription membership plan
  renew renewal
  pause suspend skip
  contact reach
  phone telephone call
  email mail
  message note
  photo picture image
  hours open
  store shop showroom boutique
  location address
  pickup collect collection
  wholesale bulk reseller retailer stockist b2b
  company business corporate
  job career hiring vacancy
  secure safe
  start begin initiate
  choose pick select
  require need necessary mandatory
`;

export const SPANISH_SYNONYMS = `
  devolver devolucion devuelvo retornar regresar
  reembolso reintegro reembolsar
  cambiar modificar editar actualizar corregir
  cambio canje
  cancelar anular cancelacion
  eliminar borrar suprimir
  pedido compra orden
  envio enviar entrega mandar despacho reparto
  paquete bulto
  transportista mensajeria paqueteria
  seguimiento rastrear rastreo localizar
  perdido extraviado pierde robado
  retraso demora atraso
  expres express urgente
  internacional extranjero
  aduana arancel
  impuesto iva
  coste costo cuesta precio tarifa gastos vale
  gratis gratuito
  plazo tiempo tarda dura periodo
  caducar vencer expirar
  danado roto defectuoso estropeado averiado
  equivocado incorrecto erroneo
  reparar arreglar
  aceptar admitir
  metodo forma medio
  rechazado denegado fallido
  factura recibo comprobante
  descuento cupon promocion codigo
  rebaja liquidacion oferta
  regalo obsequio
  existencias stock agotado
  talla tamano medida
  lavar limpiar
  cuenta perfil
  contrasena clave
  restablecer recuperar olvide
  suscripcion membresia
  telefono llamar
  correo email
  direccion domicilio
  recoger retirar recogida
`;
